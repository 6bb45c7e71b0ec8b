import type { SubmissionResult } from "@conform-to/react";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { RESET } from "~/domain/customers/password-reset";
import { resetCodeRequestSchema, resetLinkRequestSchema } from "~/domain/customers/schemas";
import type { Channel } from "~/domain/messages/message";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { SubmitButton } from "../forms/submit-button";
import { EmailField, PhoneField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { PageMeta } from "../layout/page-meta";
import { useShell } from "../layout/shell-data";
import { EmptyState } from "../ui/empty-state";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { useQueryLink } from "../ui/use-query-link";
import { AuthCard } from "./auth-card";
import { HotlineLink } from "./hotline-link";

export interface ResetOffer {
  channels: Channel[];
  chosen: Channel;
  /** In the demo, with no provider. */
  isPrinted: boolean;
  isSent: boolean;
}

interface FormProps {
  lastResult: SubmissionResult | undefined;
}

export function ForgotPasswordPage({ offer, lastResult }: FormProps & { offer: ResetOffer }): ReactNode {
  const { t } = useTranslation();
  const withQuery = useQueryLink();
  const { channels, chosen, isPrinted, isSent } = offer;
  return (
    <AuthCard title={t("pages.forgot-password")} intro={t(`reset.intro.${chosen}`)}>
      {channels.length > 1 && (
        <nav className="chips" aria-label={t("reset.ways")}>
          {channels.map((channel) => (
            <Link
              key={channel}
              className="chip"
              to={withQuery({ by: channel, sent: undefined })}
              aria-current={channel === chosen ? "page" : undefined}
              replace
            >
              {t(`reset.way.${channel}`)}
            </Link>
          ))}
        </nav>
      )}
      {isPrinted && <Notice>{t("reset.demo")}</Notice>}
      {isSent && !lastResult && (
        <div role="status">
          <Notice tone="good">{t("reset.linkSent", { life: t("time.minutes", { count: RESET.linkMinutes }) })}</Notice>
        </div>
      )}
      {chosen === "sms" ? <CodeRequestForm lastResult={lastResult} /> : <LinkRequestForm lastResult={lastResult} />}
      <p className="auth-switch">
        {t("reset.stuck")} <HotlineLink className="link" />
      </p>
    </AuthCard>
  );
}

function CodeRequestForm({ lastResult }: FormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "forgot", schema: resetCodeRequestSchema, lastResult });
  return (
    <CheckedForm form={form}>
      <PhoneField field={fields.phone} label={t("fields.phone")} autoComplete="username" />
      <SubmitButton>{t("reset.send.sms")}</SubmitButton>
    </CheckedForm>
  );
}

function LinkRequestForm({ lastResult }: FormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "forgot", schema: resetLinkRequestSchema, lastResult });
  return (
    <CheckedForm form={form}>
      <EmailField field={fields.email} label={t("fields.email")} />
      <SubmitButton>{t("reset.send.email")}</SubmitButton>
    </CheckedForm>
  );
}

/** For a shop that can send neither a code nor a link. */
export function AskTheShopPage(): ReactNode {
  const { t } = useTranslation();
  const { hotline } = useShell().shop;
  return (
    <div className="container page">
      <PageMeta title={t("pages.forgot-password")} unlisted />
      <EmptyState
        heading="h1"
        icon={KeyRound}
        title={t("pages.forgot-password")}
        text={t(hotline ? "auth.forgotCall" : "auth.forgotWrite")}
        action={{ to: "/login", label: t("auth.backToLogin") }}
      >
        <HotlineLink className="button" />
      </EmptyState>
    </div>
  );
}
