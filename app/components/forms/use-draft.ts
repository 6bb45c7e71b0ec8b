import { useLayoutEffect } from "react";
import { useLocation } from "react-router";
import type { FormValues } from "~/domain/shared/fields";
import { localizePath } from "~/i18n/paths";
import { useHere } from "~/i18n/use-locale";
import { useShell } from "../layout/shell-data";

const drafts = new Map<string, Record<string, string>>();

/**
 * What a form held when its page was left, for a shopper who comes Back. The browser keeps that for a page that it
 * loaded itself, but not for one that a script rendered.
 */
export function useBackDraft(formId: string): Record<string, string> | undefined {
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

/** What a form held when its page was left by a detour, or to log in again. */
export function useDraft(formId: string): FormValues | undefined {
  const { draft } = useShell();
  const here = localizePath("en", useHere());
  return draft?.page === here && draft.values.formId === formId ? draft.values : undefined;
}
