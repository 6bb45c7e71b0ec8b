import type { ReactNode } from "react";
import { useShell } from "~/components/layout/shell-data";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { useTranslation } from "~/i18n/use-translation";
import { type AuthFormProps, type AuthMode, authPath, CodeForm, LoginForm, RegisterForm } from "./auth-forms";
import { GoogleButton } from "./google";
import "./auth.css";

interface AuthPanelProps extends AuthFormProps {
  mode: AuthMode;
  /** Given in the dialog, where another form replaces this one in place. */
  onSwitch?(mode: AuthMode): void;
}

export const AUTH_MODES = {
  code: { Fields: CodeForm, title: "code.title", intro: "code.intro", google: "auth.loginWithGoogle" },
  login: { Fields: LoginForm, title: "auth.login", intro: "auth.loginIntro", google: "auth.loginWithGoogle" },
  register: {
    Fields: RegisterForm,
    title: "auth.register",
    intro: "auth.registerIntro",
    google: "auth.registerWithGoogle",
  },
} as const;

/** A way in, the same on its page and in the dialog. */
export function AuthPanel({ mode, onSwitch, ...form }: AuthPanelProps): ReactNode {
  const { t } = useTranslation();
  const hasCodes = useShell().codeChannel !== "off";
  const { Fields, title, intro, google } = AUTH_MODES[mode];
  const Heading = onSwitch ? "h2" : "h1";
  const other = mode === "login" ? "register" : "login";
  const linkTo = (target: AuthMode, label: string): ReactNode => (
    <Link
      className="link"
      to={authPath(target, form.query, hasCodes)}
      onClick={(event) => {
        if (onSwitch) event.preventDefault();
        onSwitch?.(target);
      }}
    >
      {label}
    </Link>
  );

  return (
    <div className="auth-panel stack">
      <div className="stack tight">
        <Heading id="auth-title">{t(title)}</Heading>
        <p className="muted">{t(intro)}</p>
      </div>
      {new URLSearchParams(form.query).has("waiting") && <Notice>{t("auth.waiting")}</Notice>}
      <Fields {...form} />
      <GoogleButton label={t(google)} query={form.query} />
      {mode === "code" ? (
        <p className="auth-switch">
          {linkTo("login", t("code.usePassword"))} · {linkTo("register", t("code.register"))}
        </p>
      ) : (
        <p className="auth-switch">
          {t(`auth.${other}Prompt`)} {linkTo(other, t(`auth.${other}`))}
          {hasCodes && <> · {linkTo("code", t("code.useCode"))}</>}
        </p>
      )}
    </div>
  );
}
