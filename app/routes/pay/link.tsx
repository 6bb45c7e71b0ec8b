import type { ReactNode } from "react";
import { redirect } from "react-router";
import { readBody } from "~/.server/web/body";
import { refusalMessage } from "~/.server/web/forms";
import { translator } from "~/.server/web/i18n";
import { runAgainOnRepeat } from "~/.server/web/post-claims";
import { found } from "~/.server/web/respond";
import { openGateway } from "~/.server/web/screens/payment-methods";
import { SubmitButton } from "~/components/forms/submit-button";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { PaymentResult } from "~/components/orders/payment-result";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { amountOnLink } from "~/domain/orders/payments/payment-link.server";
import { orderIdOfPayToken } from "~/domain/orders/payments/start-payment.server";
import { formatMoney } from "~/domain/shared/format";
import type { Halalas } from "~/domain/shared/money";
import { refuse } from "~/domain/shared/result";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/link";

export const handle: PageHandle = { i18n: ["account", "payments"], robots: "disallow", isPlain: true };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

/** A link that travels in a message. Opening it starts nothing, since a chat's preview opens it too. */
export async function loader({ params }: Route.LoaderArgs): Promise<{ id: number; amount: Halalas }> {
  const id = found(await orderIdOfPayToken(params.token));
  return { id, amount: await amountOnLink(id) };
}

export async function action(args: Route.ActionArgs): Promise<Response | { problem: string }> {
  const { id, amount } = await loader(args);
  const { fields } = await readBody(args);
  const started =
    amount > 0 && fields.get("amount") === String(amount) ? await openGateway(args, id) : refuse("amountChanged");
  if (started.ok) return redirect(started.value, 303);
  runAgainOnRepeat(args);
  return {
    problem:
      started.code === "gatewayUnavailable"
        ? translator(args)("paying.outcomes.unavailable.text")
        : refusalMessage(args, started),
  };
}

export default function PaymentLink({ loaderData: { id, amount }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if (amount === 0) return <PaymentResult outcome="nothingToPay" />;
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("paying.title", { id })} />
      {actionData && <Notice tone="problem">{actionData.problem}</Notice>}
      <Form className="card stack">
        <HiddenFields values={{ amount }} />
        <p>{t("paying.byLink", { amount: formatMoney(t, amount, true) })}</p>
        <SubmitButton>{t("paying.payNow")}</SubmitButton>
      </Form>
    </div>
  );
}
