import ar from "./ar";
import en from "./en";

/** Both languages. A browser loads only the one that it shows. */
export const resources = { en: { translation: en }, ar: { translation: ar } };
