import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "~/i18n/use-translation";

interface ErrorSummaryProps {
  formId: string;
  /** True from a refusal until the next edit. An error that appears while the shopper types must not take the focus. */
  isNew: boolean;
  /** By field name; the form's own are under the empty name. */
  errors: Record<string, string[]>;
  labelOf?(name: string): string | undefined;
}

export function ErrorSummary({ formId, errors, isNew, labelOf }: ErrorSummaryProps): ReactNode {
  const { t } = useTranslation();
  const summary = useRef<HTMLDivElement>(null);
  const entries = Object.entries(errors);

  useEffect(() => {
    if (isNew) summary.current?.focus();
  }, [isNew]);
  if (entries.length === 0) return null;

  return (
    // biome-ignore lint/a11y/noAutofocus: with scripts off, nothing else brings the errors into view
    <div ref={summary} className="error-summary" role="alert" tabIndex={-1} autoFocus>
      <strong>{t("form.errorSummary")}</strong>
      <ul>
        {entries.map(([name, [message]]) => (
          <li key={name}>
            {name ? (
              <a href={`#${formId}-${name}`} onClick={focusField}>
                {[labelOf?.(name), message].filter(Boolean).join(": ")}
              </a>
            ) : (
              message
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Following the link would count as leaving the page, and the router would drop the refused form's errors. */
function focusField(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  const field = document.getElementById(event.currentTarget.hash.slice(1));
  field?.closest("details")?.setAttribute("open", "");
  (field?.querySelector("input") ?? field)?.focus();
}
