import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { type AuthFormProps, LoginForm, RegisterForm } from "./auth-forms";
import { GoogleButton } from "./google";
import "./auth.css";

export type AuthMode = "login" | "register";

interface AuthPanelProps extends AuthFormProps {
  mode: AuthMode;
  /** Given in the dialog, where the other form replaces this one in place. */
  onSwitch?(mode: AuthMode): void;
}

/** Login or registration, the same on its page and in the dialog. */
export function AuthPanel({ mode, onSwitch, ...form }: AuthPanelProps): ReactNode {
  const { t } = useTranslation();
  const other = mode === "login" ? "register" : "login";
  const Heading = onSwitch ? "h2" : "h1";
  return (
    <div className="auth-panel stack">
      <div className="stack tight">
        <Heading id="auth-title">{t(`auth.${mode}`)}</Heading>
        <p className="muted">{t(`auth.${mode}Intro`)}</p>
      </div>
      {new URLSearchParams(form.query).has("waiting") && <Notice>{t("auth.waiting")}</Notice>}
      {mode === "login" ? <LoginForm {...form} /> : <RegisterForm {...form} />}
      <GoogleButton label={t(`auth.${mode}WithGoogle`)} query={form.query} />
      <p className="auth-switch">
        {t(`auth.${other}Prompt`)}{" "}
        <Link
          className="link"
          to={`/${other}${form.query}`}
          onClick={(event) => {
            if (onSwitch) event.preventDefault();
            onSwitch?.(other);
          }}
        >
          {t(`auth.${other}`)}
        </Link>
      </p>
    </div>
  );
}
