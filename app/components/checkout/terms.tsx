import type { ReactNode } from "react";
import { RadioCards } from "~/components/forms/choice-fields";
import type { FieldState } from "~/components/forms/field";
import { Link } from "~/components/ui/navigation";
import { SUBSTITUTIONS } from "~/domain/orders/order";
import { useTranslation } from "~/i18n/use-translation";

export function SubstitutionField({ field, heading }: { field: FieldState; heading?: "h2" }): ReactNode {
  const { t } = useTranslation();
  const options = SUBSTITUTIONS.map((value) => ({
    value,
    label: t(`substitution.${value}`),
    description: t(`substitution.${value}Hint`),
  }));
  return <RadioCards field={field} label={t("substitution.question")} heading={heading} options={options} />;
}

/** What a buyer must be told before they commit. */
export function Rights(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="muted">
      {t("review.rights")}{" "}
      <Link className="link" to="/terms-conditions" target="_blank">
        {t("pages.terms-conditions")}
      </Link>
    </p>
  );
}
