import type { ReactNode } from "react";
import google from "super-tiny-icons/images/svg/google.svg?url";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "../layout/shell-data";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { Ltr } from "../ui/text";
import "./auth.css";

// Google's branding rules ask for the four-colour G, on white.
const mark = <img className="google-mark" src={google} alt="" width={24} height={24} />;

/** Nothing in a shop that has not set Google up, except that the demo's button explains itself. */
export function GoogleButton({ label, query }: { label: string; query: string }): ReactNode {
  const { t } = useTranslation();
  const { hasGoogle, isDemo } = useShell();
  if (hasGoogle) {
    return (
      <Link className="button secondary auth-google" to={`/auth/google${query}`} rel="nofollow" reloadDocument>
        {mark}
        {label}
      </Link>
    );
  }
  return (
    isDemo && (
      <details className="auth-google" suppressHydrationWarning>
        <summary className="button secondary">
          {mark}
          {label}
        </summary>
        <Notice>{t("auth.googleUnavailable")}</Notice>
      </details>
    )
  );
}

export function GoogleAccount({ email }: { email: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="google-account">
      {mark}
      <span className="visually-hidden">{t("google.continuingAs")}</span>
      <Ltr>{email}</Ltr>
    </p>
  );
}
