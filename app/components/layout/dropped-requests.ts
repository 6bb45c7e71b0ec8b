import { useSyncExternalStore } from "react";

type Retry = () => void;

/** What a proxy answers while the shop restarts, or cannot reach its database. */
const SHOP_IS_AWAY = [502, 503, 504];

let unanswered: { post: string; key: string } | undefined;
const waiting = new Set<Retry>();
const listeners = new Set<() => void>();

const notify = (): void => {
  for (const listener of listeners) listener();
};

const retryAll: Retry = () => {
  for (const retry of [...waiting]) retry();
};

/**
 * When a request of the router's fails for lack of a connection, the router replaces the page, and all that was
 * typed on it, with an error. This holds such a request open instead, until the shopper asks to send it again.
 * The router has no hook for that, so `fetch` itself is wrapped.
 */
export function retryDroppedRequests(): void {
  const send = window.fetch.bind(window);
  window.fetch = async (input, init) => {
    if (!/\.data(\?|$)/.test(String(input))) return send(input, init);
    const headers = new Headers(init?.headers);
    const key = init?.method === "POST" ? keyFor(String(input), init.body) : undefined;
    if (key) headers.set("Idempotency-Key", key);
    for (;;) {
      try {
        const response = await send(input, { ...init, headers });
        // The connection can also drop halfway through the answer.
        await response.clone().arrayBuffer();
        if (!SHOP_IS_AWAY.includes(response.status)) {
          if (key === unanswered?.key) unanswered = undefined;
          return response;
        }
      } catch (error) {
        if (init?.signal?.aborted) throw error;
      }
      await askToRetry(init?.signal);
    }
  };
}

/** Only the answer may have been lost. So until a post is answered, sending it again keeps its key, and the server runs it once. */
function keyFor(url: string, body: BodyInit | null | undefined): string {
  const post = url + (body instanceof FormData ? [...body] : body);
  if (unanswered?.post !== post) {
    const parts = [...crypto.getRandomValues(new Uint32Array(4))];
    unanswered = { post, key: parts.map((part) => part.toString(16).padStart(8, "0")).join("") };
  }
  return unanswered.key;
}

function askToRetry(signal: AbortSignal | null | undefined): Promise<void> {
  return new Promise((resolve) => {
    const stopWaiting = (): void => {
      waiting.delete(stopWaiting);
      notify();
      resolve();
    };
    signal?.addEventListener("abort", stopWaiting);
    waiting.add(stopWaiting);
    notify();
  });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** While any request is held, returns the function that sends them again. */
export function useDroppedRequest(): Retry | undefined {
  return useSyncExternalStore(
    subscribe,
    () => (waiting.size > 0 ? retryAll : undefined),
    () => undefined,
  );
}
