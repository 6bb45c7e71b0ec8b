import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { useHere, useLocalePath } from "~/i18n/use-locale";
import { useTypedForm } from "./page-handle";

// A detour is a button that loads another page while a form is half filled in. It posts that form to its own action,
// which keeps it as a draft.

type Detour = (action: string, fields: Record<string, string | number>) => ComponentProps<"button">;

/** Returns what makes a button a detour. On a page with no typed form that is nothing, and it posts its own form. */
export function useDetour(): Detour {
  const form = useTypedForm();
  const from = useHere();
  const toLocale = useLocalePath();
  return (action, fields) => {
    if (!form) return {};
    const query = new URLSearchParams(
      Object.entries({ ...fields, from }).map(([name, value]) => [name, String(value)]),
    );
    const formAction = `${toLocale(action)}?${query}`;
    return { form, formAction, formEncType: "application/x-www-form-urlencoded", name: undefined, "data-detour": "" };
  };
}

/** With scripts, the form's own first button is pressed instead, since it knows when the form must wait. */
function pressOwnButton(event: MouseEvent<HTMLButtonElement>): void {
  const own = event.currentTarget.form?.querySelector<HTMLElement>("[type=submit]:not([form])");
  if (own) event.preventDefault();
  own?.click();
}

/** Enter presses a form's first button on the page, which would otherwise be a detour in the header. */
export function EnterButton(): ReactNode {
  const form = useTypedForm();
  return (
    form && (
      <button
        type="submit"
        form={form}
        name="pressedEnter"
        value="1"
        className="visually-hidden"
        tabIndex={-1}
        aria-hidden
        onClick={pressOwnButton}
      />
    )
  );
}
