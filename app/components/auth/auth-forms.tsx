import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import type { FetcherWithComponents } from "react-router";
import { useShell } from "~/components/layout/shell-data";
import { registrationSchema, resetCodeRequestSchema, signInSchema } from "~/domain/customers/schemas";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { SubmitButton } from "../forms/submit-button";
import { PasswordField, PhoneField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { Link } from "../ui/navigation";
import { IdentityFields, NewPasswordFields } from "./identity-fields";

export interface AuthFormProps {
  /** Carries the return path and any waiting action. */
  query: string;
  lastResult: SubmissionResult | undefined;
  fetcher?: FetcherWithComponents<unknown>;
}

export type AuthMode = "code" | "login" | "register";

/** Where codes come first, the password's form is one link away. */
export function authPath(mode: AuthMode, query: string, hasCodes: boolean): string {
  const kept = new URLSearchParams(query);
  for (const own of ["with", "again"]) kept.delete(own);
  if (mode === "login" && hasCodes) kept.set("with", "password");
  return `/${mode === "register" ? mode : "login"}?${kept}`.replace(/\?$/, "");
}

export function CodeForm({ query, lastResult, fetcher }: AuthFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "code", schema: resetCodeRequestSchema, lastResult });
  return (
    <CheckedForm form={form} action={`/login/code${query}`} fetcher={fetcher}>
      <PhoneField field={fields.phone} label={t("fields.phone")} />
      <SubmitButton pending={fetcher && fetcher.state !== "idle"}>{t("code.send")}</SubmitButton>
    </CheckedForm>
  );
}

export function LoginForm({ query, lastResult, fetcher }: AuthFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "login", schema: signInSchema, lastResult });
  return (
    <CheckedForm form={form} action={authPath("login", query, useShell().codeChannel !== "off")} fetcher={fetcher}>
      <PhoneField field={fields.phone} label={t("fields.phone")} autoComplete="username" />
      <PasswordField field={fields.password} label={t("fields.password")} autoComplete="current-password" />
      <SubmitButton pending={fetcher && fetcher.state !== "idle"}>{t("auth.login")}</SubmitButton>
      <Link className="text-button auth-forgot" to={`/forgot-password${query}`}>
        {t("pages.forgot-password")}
      </Link>
    </CheckedForm>
  );
}

export function RegisterForm({ query, lastResult, fetcher }: AuthFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "register", schema: registrationSchema, lastResult });
  return (
    <CheckedForm form={form} action={`/register${query}`} fetcher={fetcher}>
      <IdentityFields fields={fields} isNew />
      <NewPasswordFields fields={fields} label={t("fields.password")} />
      <Agreement />
      <SubmitButton pending={fetcher && fetcher.state !== "idle"}>{t("auth.register")}</SubmitButton>
    </CheckedForm>
  );
}

export function Agreement(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="muted">
      {t("auth.agreement")}{" "}
      <Link className="link" to="/terms-conditions" target="_blank">
        {t("pages.terms-conditions")}
      </Link>
      {t("auth.and")}
      <Link className="link" to="/privacy-policy" target="_blank">
        {t("pages.privacy-policy")}
      </Link>
      .
    </p>
  );
}
