import type { ComponentProps, MouseEvent, ReactNode, SubmitEvent } from "react";
import { createContext, use } from "react";
import { type FetcherWithComponents, Form as RouterForm, useNavigate } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";

// The router's own Link and Form would drop the `/ar` prefix, so the linter forbids them elsewhere.

interface LinkProps extends Omit<ComponentProps<"a">, "href"> {
  /** One of the shop's paths, from its root. */
  to: string;
  reloadDocument?: boolean;
  preventScrollReset?: boolean;
  replace?: boolean;
}

/** Does nothing until it is pressed. The router's Link resolves its path on every render, and a page has a hundred. */
export function Link({ to, reloadDocument, preventScrollReset, replace, onClick, ...props }: LinkProps): ReactNode {
  const href = useLocalePath()(to);
  const navigate = useNavigate();
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    if (event.defaultPrevented || reloadDocument || opensElsewhere(event)) return;
    event.preventDefault();
    void navigate(href, { preventScrollReset, replace: replace ?? event.currentTarget.href === window.location.href });
  };
  return <a {...props} href={href} onClick={follow} />;
}

export function opensElsewhere(event: MouseEvent<HTMLAnchorElement>): boolean {
  return Boolean(event.currentTarget.target) || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
}

export interface FormProps extends ComponentProps<typeof RouterForm> {
  /** Posts in the background once scripts run, without leaving the page. */
  fetcher?: FetcherWithComponents<unknown>;
}

/** New for each page that the server renders. By it, the server knows a form that is sent twice. */
export const FormKey = createContext<string | undefined>(undefined);

/** The key on a cached page, which is the same for every visitor. */
export const SHARED_FORM_KEY = "shared";

/** A detour is posted by the browser itself, so the form is neither checked nor handed to the router. */
function leaveDetourToBrowser(event: SubmitEvent<HTMLFormElement>): void {
  if (event.nativeEvent.submitter?.hasAttribute("data-detour")) event.stopPropagation();
}

export function Form({ action, fetcher, method = "post", children, ...props }: FormProps): ReactNode {
  const toLocale = useLocalePath();
  const formKey = use(FormKey);
  const Element = fetcher?.Form ?? RouterForm;
  return (
    <Element
      method={method}
      action={action && toLocale(action)}
      discover="none"
      onSubmitCapture={leaveDetourToBrowser}
      {...props}
    >
      {children}
      {method === "post" && <HiddenFields values={{ formKey }} />}
    </Element>
  );
}

export function HiddenFields({ values }: { values: Record<string, string | number | null | undefined> }): ReactNode {
  return Object.entries(values).map(
    ([name, value]) => value != null && <input key={name} type="hidden" name={name} value={value} />,
  );
}
