import type { SubmissionResult } from "@conform-to/react";
import { type MouseEvent, useState } from "react";
import { type FetcherWithComponents, useActionData, useFetcher } from "react-router";

/** Every control of the cart belongs to this one form, so that no button loses what is typed beside another. */
export const CART_FORM = "cart";

/** Leaving a quantity saves it, and the new totals could move a button from under a press that has only begun. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** One part of the cart. With scripts it posts by itself, and its refusal comes to its fetcher and not to the page. */
export function useCartForm(): {
  fetcher: FetcherWithComponents<SubmissionResult>;
  refusal: SubmissionResult | undefined;
} {
  const fetcher = useFetcher<SubmissionResult>();
  const posted = useActionData<SubmissionResult>();
  // A post that succeeds ends in a redirect, which leaves the refusal before it in the fetcher.
  const [superseded, setSuperseded] = useState<(SubmissionResult | undefined)[]>([]);
  const refusal = [fetcher.data, posted].find((result) => result && !superseded.includes(result));
  if (fetcher.state === "submitting" && refusal) setSuperseded([fetcher.data, posted]);
  return { fetcher, refusal };
}
