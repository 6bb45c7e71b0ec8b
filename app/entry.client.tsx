import { createInstance } from "i18next";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { HydratedRouter } from "react-router/dom";
import { holdDroppedRequests } from "./components/layout/dropped-requests";
import { I18NEXT_OPTIONS } from "./i18n/options";
import { localeOfPath } from "./i18n/paths";

async function hydrate(): Promise<void> {
  // Switching language loads a new document, so one language's texts are enough.
  const lng = localeOfPath(window.location.pathname);
  const texts = await (lng === "ar" ? import("./i18n/ar") : import("./i18n/en"));
  const i18next = createInstance();
  await i18next.init({ ...I18NEXT_OPTIONS, lng, resources: { [lng]: { translation: texts.default } } });

  holdDroppedRequests();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <I18nextProvider i18n={i18next}>
          <HydratedRouter />
        </I18nextProvider>
      </StrictMode>,
    );
  });
}

void hydrate();
