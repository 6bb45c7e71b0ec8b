import type { ReactNode } from "react";
import type { Halalas } from "~/domain/money/halalas";
import { formatPhone } from "~/domain/text/phone";
import { formatMoney } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "../layout/shell-data";

export function Money({ amount, exact }: { amount: Halalas; exact?: boolean }): ReactNode {
  return formatMoney(useTranslation().t, amount, exact);
}

/** Nothing, in a shop that is not registered for VAT. */
export function VatIncluded(): ReactNode {
  const { t } = useTranslation();
  return useShell().shop.vatNumber && <span className="muted">{t("product.vatIncluded")}</span>;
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
export function Typed({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="typed" dir="auto">
      {children}
    </span>
  );
}
