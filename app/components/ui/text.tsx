import type { ReactNode } from "react";
import { formatMoney } from "~/domain/shared/format";
import type { Halalas } from "~/domain/shared/money";
import { formatPhone } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";

export function Money({ amount, exact }: { amount: Halalas; exact?: boolean }): ReactNode {
  return formatMoney(useTranslation().t, amount, exact);
}

/** For phones, codes and links, which read left to right in Arabic too. */
export function Ltr({ children }: { children: ReactNode }): ReactNode {
  return <bdi dir="ltr">{children}</bdi>;
}

export function PhoneNumber({ phone }: { phone: string }): ReactNode {
  return (
    <span className="unbroken">
      <Ltr>{formatPhone(phone)}</Ltr>
    </span>
  );
}

/** Whatever a shopper typed, in whichever language they typed it. */
export function UserText({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="typed" dir="auto">
      {children}
    </span>
  );
}
