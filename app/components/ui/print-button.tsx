import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { useHydrated } from "./use-hydrated";

/** With scripts off, the browser's own Print does the same. */
export function PrintButton(): ReactNode {
  const { t } = useTranslation();
  if (!useHydrated()) return null;
  return (
    <button type="button" className="button" onClick={() => window.print()}>
      <Printer size={18} />
      {t("order.print")}
    </button>
  );
}
