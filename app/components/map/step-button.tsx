import type { ComponentProps, ReactNode } from "react";

export const PICKER_ID = "map";
/** The page that comes back from a step opens at the map. */
export const BACK_TO_PICKER = `#${PICKER_ID}`;

/** Posts its step without scripts. With them it does the step in place, and the form is not submitted. */
export function StepButton({ onStep, ...button }: ComponentProps<"button"> & { onStep(): void }): ReactNode {
  return (
    <button
      type="submit"
      formAction={BACK_TO_PICKER}
      onClick={(event) => {
        event.preventDefault();
        onStep();
      }}
      {...button}
    />
  );
}
