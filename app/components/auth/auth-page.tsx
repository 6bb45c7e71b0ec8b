import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useTranslation } from "~/i18n/use-translation";
import { PageMeta } from "../layout/page-meta";
import type { AuthMode } from "./auth-forms";
import { AUTH_MODES, AuthPanel } from "./auth-panel";

export function AuthPage({
  mode,
  lastResult,
}: {
  mode: AuthMode;
  lastResult: SubmissionResult | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  return (
    <div className="container page narrow">
      <PageMeta title={t(AUTH_MODES[mode].title)} unlisted />
      <div className="card">
        <AuthPanel mode={mode} query={search} lastResult={lastResult} />
      </div>
    </div>
  );
}
