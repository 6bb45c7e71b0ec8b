import { LogIn } from "lucide-react";
import type { ReactNode } from "react";
import { found } from "~/.server/web/respond";
import { SubmitButton } from "~/components/forms/submit-button";
import { PageMeta } from "~/components/layout/page-meta";
import { EmptyState } from "~/components/ui/empty-state";
import { Form } from "~/components/ui/navigation";
import { redeemSignInLink } from "~/domain/customers/tokens.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/sign-in-link";
import { finishSignIn } from "./sign-in-flow.server";

/** The link is spent by a post, so that a chat app's preview of it cannot use it up. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  return finishSignIn(args, found(await redeemSignInLink(args.params.token), "linkExpired"), "auth.welcomeBack");
}

export default function SignInLinkPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page">
      <PageMeta title={t("auth.login")} unlisted />
      <EmptyState heading="h1" icon={LogIn} title={t("auth.linkTitle")} text={t("auth.linkText")}>
        <Form replace>
          <SubmitButton>{t("auth.login")}</SubmitButton>
        </Form>
      </EmptyState>
    </div>
  );
}
