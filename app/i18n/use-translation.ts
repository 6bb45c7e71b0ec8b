import { createContext, use } from "react";
import type { Translation } from "./translate";

export const TranslationContext = createContext<Translation | null>(null);

export function useTranslation(): Translation {
  const translation = use(TranslationContext);
  if (!translation) throw new Error("The entry has not provided the texts");
  return translation;
}
