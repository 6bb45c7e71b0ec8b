import type { ComponentProps, ReactNode } from "react";
import { type FetcherWithComponents, Form as RouterForm, Link as RouterLink } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";

// The router's own Link and Form would drop the `/ar` prefix, so the linter allows them only here.

export function Link({ to, ...props }: ComponentProps<typeof RouterLink> & { to: string }): ReactNode {
  return <RouterLink to={useLocalePath()(to)} discover="none" {...props} />;
}

export interface FormProps extends ComponentProps<typeof RouterForm> {
  /** Posts in the background once scripts run, without leaving the page. */
  fetcher?: FetcherWithComponents<unknown>;
}

export function Form({ action, fetcher, ...props }: FormProps): ReactNode {
  const toLocale = useLocalePath();
  const Element = fetcher?.Form ?? RouterForm;
  return <Element method="post" action={action && toLocale(action)} discover="none" {...props} />;
}

export function HiddenFields({ values }: { values: Record<string, string | number | null | undefined> }): ReactNode {
  return Object.entries(values).map(
    ([name, value]) => value != null && <input key={name} type="hidden" name={name} value={value} />,
  );
}
