import { useLayoutEffect } from "react";
import { useLocation } from "react-router";
import { useShell } from "../layout/shell-data";

const drafts = new Map<string, Record<string, string>>();

/**
 * What a form held when its page was left, for a shopper who comes Back. The browser keeps that for a page that it
 * loaded itself, but not for one that a script rendered.
 */
export function useDraft(formId: string): Record<string, string> | undefined {
  // Whoever picks the phone up after a logout finds none of it.
  const place = [useLocation().key, formId, useShell().customer?.firstName].join("/");
  useLayoutEffect(() => {
    const form = document.forms.namedItem(formId) ?? undefined;
    return () => {
      const texts = [...new FormData(form)].filter((entry): entry is [string, string] => typeof entry[1] === "string");
      drafts.set(place, Object.fromEntries(texts));
    };
  }, [place, formId]);
  return drafts.get(place);
}
