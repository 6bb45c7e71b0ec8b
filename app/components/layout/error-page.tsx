import { Flower2, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS } from "~/domain/shared/limits";
import { useHere } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { EmptyState } from "../ui/empty-state";
import { Link } from "../ui/navigation";
import { errorKindOf } from "./error-kind";

/** Needs nothing from the database, so it also serves when that is what failed. */
export function ErrorPage({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const here = useHere();
  const kind = errorKindOf(error);
  const title = t(`errorPage.${kind}.title`);
  return (
    <div className="container page">
      <title>{title}</title>
      <meta name="robots" content="noindex" />
      <EmptyState
        heading="h1"
        icon={/notFound/i.test(kind) ? SearchX : Flower2}
        title={title}
        text={t(`errorPage.${kind}.text`, LIMITS)}
        action={{ to: /^(\/ar)?\/admin\//i.test(here) ? "/admin" : "/", label: t("errorPage.goHome") }}
      >
        {kind === "fault" && (
          <Link className="button" to={here} reloadDocument>
            {t("errorPage.tryAgain")}
          </Link>
        )}
        {kind === "linkExpired" && here.includes("-password/") && (
          <Link className="button" to="/forgot-password">
            {t("errorPage.askAgain")}
          </Link>
        )}
      </EmptyState>
    </div>
  );
}
