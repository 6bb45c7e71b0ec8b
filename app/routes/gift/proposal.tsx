import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { readForm } from "~/.server/web/forms";
import { found, stayOn } from "~/.server/web/respond";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextArea } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Notice } from "~/components/ui/notice";
import { UserText } from "~/components/ui/text";
import { proposalPath } from "~/domain/orders/order";
import { answerSchema } from "~/domain/orders/proposal-answer";
import { answerProposal, findProposal } from "~/domain/orders/proposals.server";
import { isBeforeDispatch, isCalledOff } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import "~/components/gifts/gifts.css";
import type { Route } from "./+types/proposal";

export const handle: PageHandle = { i18n: ["problems"], typedForm: "answer" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

type Outcome = "accepted" | "declined" | "cancelled" | "closed";

/** The buyer opens it from a message, with no sign-in. */
export async function loader({ params }: Route.LoaderArgs): Promise<{ id: number; text: string; outcome?: Outcome }> {
  const { orderId: id, text, answer, status } = found(await findProposal(params.token), "linkExpired");
  return {
    id,
    text,
    outcome: isCalledOff(status) ? "cancelled" : (answer ?? (isBeforeDispatch(status) ? undefined : "closed")),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, answerSchema);
  if (!form.ok) return form.reply;
  const answered = await answerProposal(args.params.token, form.value);
  return answered.ok ? stayOn(args, proposalPath(args.params.token)) : form.refuse(answered);
}

export default function AnswerProposal({
  loaderData: { id, text, outcome },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "answer", schema: answerSchema, lastResult: actionData });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("proposal.title", { id })} />
      {outcome && (
        <Notice tone={outcome === "accepted" ? "good" : "waiting"}>{t(`proposal.outcomes.${outcome}`)}</Notice>
      )}
      <img
        className="proposal-photo"
        src={`${proposalPath(params.token)}/photo`}
        alt={t("proposal.photo")}
        width={480}
        height={480}
      />
      <p className="typed">
        <UserText>{text}</UserText>
      </p>
      {!outcome && (
        <CheckedForm form={form}>
          <RadioCards
            field={fields.answer}
            label={t("proposal.question")}
            options={(["accepted", "declined", "cancel"] as const).map((value) => ({
              value,
              label: t(`proposal.answers.${value}`),
            }))}
          />
          <TextArea field={fields.note} label={t("proposal.note")} rows={2} optional />
          <SubmitButton>{t("proposal.send")}</SubmitButton>
        </CheckedForm>
      )}
    </div>
  );
}
