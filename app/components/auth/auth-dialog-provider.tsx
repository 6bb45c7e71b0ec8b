import {
  type ComponentProps,
  type ComponentType,
  createContext,
  type MouseEvent,
  type ReactNode,
  use,
  useState,
} from "react";
import { useLocation } from "react-router";
import { loadNamespaces } from "~/i18n/browser";
import { localizePath } from "~/i18n/paths";
import { usePageHandles } from "../layout/page-handle";
import { Link, opensElsewhere } from "../ui/navigation";
import type { AuthDialogProps } from "./auth-dialog";

type OpenDialog = (event: MouseEvent<HTMLAnchorElement>) => void;

const OpenDialogContext = createContext<OpenDialog | undefined>(undefined);

/** The query that brings a shopper back here after signing in. From the home page they go on to their profile. */
function useReturnQuery(): { query: string; isAuthPage: boolean } {
  const { pathname, search } = useLocation();
  const path = localizePath("en", pathname);
  const isAuthPage = usePageHandles().some(({ isSignIn }) => isSignIn);
  if (isAuthPage) return { query: search, isAuthPage };
  return { query: path === "/" ? "" : `?${new URLSearchParams({ next: pathname + search })}`, isAuthPage };
}

/** Turns sign-in links into a dialog. Its code, with Conform and zod, is fetched only when one is pressed. */
export function AuthDialogProvider({ children }: { children: ReactNode }): ReactNode {
  const { key } = useLocation();
  const { query, isAuthPage } = useReturnQuery();
  const [opened, setOpened] = useState<{ on: string; Dialog: ComponentType<AuthDialogProps> }>();
  if (opened && opened.on !== key) setOpened(undefined);

  const open: OpenDialog = (event) => {
    if (opensElsewhere(event) || isAuthPage || !("HTMLDialogElement" in window)) return;
    event.preventDefault();
    const { href } = event.currentTarget;
    Promise.all([import("./auth-dialog"), loadNamespaces(["problems", "account", "signIn"])]).then(
      ([{ AuthDialog }]) => setOpened({ on: key, Dialog: AuthDialog }),
      () => window.location.assign(href),
    );
  };

  return (
    <OpenDialogContext value={open}>
      {children}
      {opened && <opened.Dialog query={query} onClose={() => setOpened(undefined)} />}
    </OpenDialogContext>
  );
}

export function SignInLink(props: Omit<ComponentProps<typeof Link>, "to">): ReactNode {
  return <Link to={`/login${useReturnQuery().query}`} rel="nofollow" onClick={use(OpenDialogContext)} {...props} />;
}
