import { type ReactNode, use } from "react";
import { Links, Outlet, Scripts, ScrollRestoration } from "react-router";
import { draftMiddleware } from "~/.server/web/drafts";
import { repeatMiddleware } from "~/.server/web/repeats";
import { i18nextMiddleware } from "./.server/web/i18n";
import { outageMiddleware } from "./.server/web/pipeline/outage";
import { spoolMiddleware } from "./.server/web/spool";
import type { Route } from "./+types/root";
import { ErrorPage } from "./components/layout/error-page";
import { usePageTexts } from "./components/layout/page-handle";
import { IsLiteMode } from "./components/ui/lite-mode";
import { directionOf } from "./i18n/paths";
import { useLocale, useLocalePath } from "./i18n/use-locale";
import "./app.css";

export const middleware: Route.MiddlewareFunction[] = [
  outageMiddleware,
  i18nextMiddleware,
  spoolMiddleware,
  repeatMiddleware,
  draftMiddleware,
];

export function Layout({ children }: { children: ReactNode }): ReactNode {
  usePageTexts();
  const locale = useLocale();
  const toLocale = useLocalePath();
  return (
    <html lang={locale} dir={directionOf(locale)}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#173f35" />
        <link rel="icon" href="/favicon.ico" sizes="32x32" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="manifest" href={toLocale("/manifest.webmanifest")} />
        <Links />
      </head>
      <body>
        {children}
        {!use(IsLiteMode) && (
          <>
            <ScrollRestoration />
            <Scripts />
          </>
        )}
      </body>
    </html>
  );
}

export default function App(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <main>
      <ErrorPage error={error} />
    </main>
  );
}
