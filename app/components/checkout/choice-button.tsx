import type { ComponentProps, ReactNode } from "react";
import type { FieldState } from "~/components/forms/field";

export const CHECKOUT_FORM = "checkout";

interface ChoiceButtonProps extends ComponentProps<"button"> {
  /** What it sets, as `name:value`. */
  choice: string;
  isChosen?: boolean;
}

/** A choice that changes the rest of the page. It posts all that is typed, and the page comes back to match. */
export function ChoiceButton({ choice, isChosen, ...button }: ChoiceButtonProps): ReactNode {
  return (
    <button
      type="submit"
      form={CHECKOUT_FORM}
      name="choose"
      value={choice}
      className="chip"
      aria-pressed={isChosen}
      {...button}
    />
  );
}

/** Looks like a radio card. */
export function ChoiceCard({
  label,
  description,
  ...button
}: ChoiceButtonProps & { label: ReactNode; description?: ReactNode }): ReactNode {
  return (
    <ChoiceButton className="choice-card" {...button}>
      {label}
      {description && <span className="muted">{description}</span>}
    </ChoiceButton>
  );
}

/** The page's fields, each starting with what the server holds for it. */
export type FieldOf = (name: string) => FieldState;
