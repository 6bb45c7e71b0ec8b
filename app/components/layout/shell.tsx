import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useMatches } from "react-router";
import { AuthDialogProvider } from "../auth/auth-dialog-provider";
import { Footer } from "./footer";
import { Header, PlainHeader } from "./header";
import { ShellContext, type ShellData } from "./shell-data";
import { ConnectionNotice, LoadingLogo, Toasts } from "./status";

export interface ShellHandle {
  /** Leaves only the logo, the hotline and the language around the page. */
  isPlain: boolean;
}

export function Shell({ data, children }: { data: ShellData; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const isPlain = useMatches().some(({ handle }) => (handle as ShellHandle | undefined)?.isPlain);
  const shownPath = useRef(pathname);

  // A page that arrives by script is not announced, and would leave the focus on a link that is gone.
  useEffect(() => {
    if (pathname !== shownPath.current) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <ShellContext value={data}>
      <AuthDialogProvider>
        <a className="skip-link button" href="#main">
          {t("header.skip")}
        </a>
        {isPlain ? <PlainHeader /> : <Header />}
        <main id="main" ref={main} tabIndex={-1}>
          {children}
        </main>
        {!isPlain && <Footer />}
        <Toasts latest={data.toast} />
        <LoadingLogo />
        <ConnectionNotice />
      </AuthDialogProvider>
    </ShellContext>
  );
}
