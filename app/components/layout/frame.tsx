import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { FormKey } from "~/components/ui/navigation";
import { useTranslation } from "~/i18n/use-translation";
import { EnterButton } from "./detour";
import { useShell } from "./shell-data";
import { ConnectionNotice, LoadingLogo, Toasts } from "./status";

interface FrameProps {
  header: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

/** What stands around every page, in the shop and in the back office. */
export function Frame({ header, footer, children }: FrameProps): ReactNode {
  const { t } = useTranslation();
  const { formKey, toast } = useShell();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  // A page that arrives by script is not announced, and would leave the focus on a link that is gone.
  useEffect(() => {
    if (pathname !== shownPath.current) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <FormKey value={formKey}>
      <EnterButton />
      <a className="skip-link button" href="#main">
        {t("header.skip")}
      </a>
      {header}
      <main id="main" ref={main} tabIndex={-1}>
        {children}
      </main>
      {footer}
      <Toasts latest={toast} />
      <LoadingLogo />
      <ConnectionNotice />
    </FormKey>
  );
}
