import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { ChecklistItem, SetUpStep } from "~/domain/settings/settings";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";

const STEP_PATHS: Record<SetUpStep, string> = {
  shop: "/admin/settings/shop",
  cities: "/admin/cities/new",
  slots: "/admin/slots/new",
  categories: "/admin/categories/new",
  products: "/admin/products/new",
  payment: "/admin/settings/payment",
  legal: "/admin/settings/legal",
  zatca: "/admin/zatca",
  geocoder: "/privacy-policy",
  messages: "/admin/outbox",
};

/** Shown until every step is done. The last few stand alone, since a shop may trade for long without them. */
export function Checklist({ items }: { items: ChecklistItem[] }): ReactNode {
  const { t } = useTranslation();
  const left = items.filter(({ isDone }) => !isDone);
  if (left.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{t("admin.checklist.title")}</h2>
      <ol className="checklist">
        {(left.length <= 3 ? left : items).map(({ step, isDone }) => (
          <li key={step}>
            {isDone ? (
              <CircleCheck size={22} role="img" aria-label={t("admin.checklist.done")} />
            ) : (
              <Circle size={22} />
            )}
            {isDone ? (
              <span className="muted">{t(`admin.checklist.${step}`)}</span>
            ) : (
              <div>
                <Link className="link" to={STEP_PATHS[step]}>
                  {t(`admin.checklist.${step}`)}
                </Link>
                {step === "categories" && (
                  <p>
                    <Link className="link muted" to="/admin/import">
                      {t("admin.checklist.importInstead")}
                    </Link>
                  </p>
                )}
                {(step === "zatca" || step === "geocoder") && (
                  <p className="muted">{t(`admin.checklist.why.${step}`)}</p>
                )}
              </div>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
