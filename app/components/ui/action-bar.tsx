import type { ReactNode } from "react";
import type { Halalas } from "~/domain/money/halalas";
import { Money, VatIncluded } from "./text";

export function ActionBar({ amount, children }: { amount: Halalas; children: ReactNode }): ReactNode {
  return (
    <div className="action-bar">
      <div>
        <strong>
          <Money amount={amount} />
        </strong>
        <VatIncluded />
      </div>
      {children}
    </div>
  );
}
