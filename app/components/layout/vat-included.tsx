import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "./shell-data";

/** Nothing, in a shop that is not registered for VAT. */
export function VatIncluded(): ReactNode {
  const { t } = useTranslation();
  return useShell().shop.vatNumber && <span className="muted">{t("product.vatIncluded")}</span>;
}
