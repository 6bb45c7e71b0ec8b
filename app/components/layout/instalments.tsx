import type { ReactNode } from "react";
import { formatMoney } from "~/domain/shared/format";
import type { Halalas } from "~/domain/shared/money";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "./shell-data";

const PAYMENTS = 4;

/** Nothing, unless a gateway would split this amount. */
export function Instalments({ amount, isFrom }: { amount: Halalas; isFrom?: boolean }): ReactNode {
  const { t } = useTranslation();
  const names = useShell().instalments.flatMap(({ method, min, max }) =>
    method !== "card" && amount >= min && amount <= max ? t(`brands.${method}`) : [],
  );
  if (names.length === 0) return null;
  return (
    <p className="muted">
      {t(isFrom ? "instalments.from" : "instalments.offer", {
        amount: formatMoney(t, Math.ceil(amount / PAYMENTS)),
        gateways: names.join(t("instalments.or")),
      })}
    </p>
  );
}
