import type { ReactNode } from "react";
import type { Halalas } from "~/domain/shared/money";
import { Money } from "../ui/text";
import { VatIncluded } from "./vat-included";

export function ActionBar({ amount, children }: { amount: Halalas | undefined; children: ReactNode }): ReactNode {
  return (
    <div className="action-bar">
      {amount !== undefined && (
        <div>
          <strong>
            <Money amount={amount} />
          </strong>
          <VatIncluded />
        </div>
      )}
      {children}
    </div>
  );
}
