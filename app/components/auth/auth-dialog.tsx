import type { SubmissionResult } from "@conform-to/react";
import { X } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { PrefetchPageLinks, useFetcher } from "react-router";
import { useShell } from "~/components/layout/shell-data";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { ConnectionNotice } from "../layout/status";
import type { AuthMode } from "./auth-forms";
import { AuthPanel } from "./auth-panel";

export interface AuthDialogProps {
  query: string;
  onClose(): void;
}

export function AuthDialog({ query, onClose }: AuthDialogProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const [mode, setMode] = useState<AuthMode>(useShell().codeChannel === "off" ? "login" : "code");

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  // The panel fills the dialog, so a press that lands on the dialog itself is on its backdrop.
  const closeOnBackdrop = (event: MouseEvent): void => {
    if (event.target === dialog.current) dialog.current.close();
  };

  return (
    <dialog
      ref={dialog}
      className="auth-dialog"
      aria-labelledby="auth-title"
      onClose={onClose}
      onMouseDown={closeOnBackdrop}
    >
      <button
        type="button"
        className="icon-button"
        aria-label={t("auth.close")}
        onClick={() => dialog.current?.close()}
      >
        <X />
      </button>
      <DialogPanel key={mode} mode={mode} query={query} onSwitch={setMode} />
      {/* The page's own notice is out of reach behind a modal dialog. */}
      <ConnectionNotice />
    </dialog>
  );
}

function DialogPanel(props: { mode: AuthMode; query: string; onSwitch(mode: AuthMode): void }): ReactNode {
  const fetcher = useFetcher<SubmissionResult>();
  // After the dialog has opened, which would otherwise leave the focus on its close button.
  useEffect(() => queueMicrotask(() => document.querySelector<HTMLElement>(".auth-dialog input")?.focus()), []);
  return (
    <>
      {/* The router needs the page's code to post to it, and would reload if the line had dropped by then. */}
      <PrefetchPageLinks page={useLocalePath()(props.mode === "code" ? "/login/code" : `/${props.mode}`)} />
      <AuthPanel {...props} fetcher={fetcher} lastResult={fetcher.data} />
    </>
  );
}
