import type { InitOptions } from "i18next";
import type en from "./en/all";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const I18NEXT_OPTIONS = {
  fallbackLng: false,
  initAsync: false,
  // React escapes whatever it renders.
  interpolation: { escapeValue: false },
} satisfies InitOptions;
