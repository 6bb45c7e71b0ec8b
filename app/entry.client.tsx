import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { holdDroppedRequests } from "./components/layout/dropped-requests";
import { fetchTexts } from "./i18n/browser-texts";
import { TranslationContext } from "./i18n/use-translation";

async function hydrate(): Promise<void> {
  const translation = await fetchTexts(window.location.pathname);
  holdDroppedRequests();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <TranslationContext value={translation}>
          <HydratedRouter />
        </TranslationContext>
      </StrictMode>,
    );
  });
}

void hydrate();
