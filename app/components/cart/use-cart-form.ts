import type { SubmissionResult } from "@conform-to/react";
import { useState } from "react";
import { type FetcherWithComponents, useActionData, useFetcher } from "react-router";

/**
 * One of the cart page's several forms. Its refusal comes back to its fetcher with scripts, and to the whole page
 * without, where the posted values tell whose it is.
 */
export function useCartForm(
  name: string,
  value: string | number,
): { fetcher: FetcherWithComponents<SubmissionResult>; refusal: SubmissionResult | undefined } {
  const fetcher = useFetcher<SubmissionResult>();
  const posted = useActionData<SubmissionResult>();
  // A post that succeeds ends in a redirect, which leaves the refusal before it in the fetcher.
  const [superseded, setSuperseded] = useState<SubmissionResult>();
  if (fetcher.state === "submitting" && superseded !== fetcher.data) setSuperseded(fetcher.data);

  if (fetcher.data) return { fetcher, refusal: fetcher.data === superseded ? undefined : fetcher.data };
  return { fetcher, refusal: posted?.initialValue?.[name] === String(value) ? posted : undefined };
}

export function firstError(refusal: SubmissionResult | undefined): string | undefined {
  return Object.values(refusal?.error ?? {})[0]?.[0];
}
