import type { ReactNode } from "react";

/** Enter presses a form's first button. This stands first where the first visible one must not be pressed so. */
export function DefaultButton({ form }: { form?: string }): ReactNode {
  return <button type="submit" form={form} className="visually-hidden" tabIndex={-1} aria-hidden />;
}
