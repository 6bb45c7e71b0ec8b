import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { getInitialNamespaces } from "remix-i18next/client";
import { retryDroppedRequests } from "./components/layout/dropped-requests";
import { loadNamespaces } from "./i18n/browser";
import type { Namespace } from "./i18n/namespaces";
import { TranslationContext } from "./i18n/use-translation";

async function hydrate(): Promise<void> {
  const translation = await loadNamespaces(["common", ...(getInitialNamespaces() as Namespace[])]);
  retryDroppedRequests();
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
