import type { ComponentProps, ReactNode } from "react";
import { useNavigation } from "react-router";
import { useDroppedRequest } from "../layout/dropped-requests";

interface SubmitButtonProps extends ComponentProps<"button"> {
  /** For a form that posts in the background; otherwise the page's own post counts. */
  pending?: boolean;
}

/** Ignores a second press while the first is on its way. It is never disabled, which would drop the focus. */
export function SubmitButton({ pending, ...button }: SubmitButtonProps): ReactNode {
  const isPosting = useNavigation().formMethod === "POST";
  const isDropped = useDroppedRequest() !== undefined;
  const isBusy = (pending ?? isPosting) && !isDropped;
  return (
    <button
      type="submit"
      className="button"
      aria-busy={isBusy || undefined}
      onClick={(event) => isBusy && event.preventDefault()}
      {...button}
    />
  );
}
