import { useEffect, useRef, useState } from "react";
import type { MapNotice, PlaceResults } from "~/domain/map/picker";
import { useLocalePath } from "~/i18n/use-locale";

interface Lookup {
  isWaiting: boolean;
  /** Replaces any question still open, so that a slow answer never lands on top of a newer one. */
  ask(query: Record<string, string>, onAnswer: (results: PlaceResults) => void, delay?: number): void;
  cancel(): void;
}

/** Asks `/places` directly: a router fetcher that failed would replace the whole form with an error page. */
export function useLookup(whenFailed: MapNotice): Lookup {
  const path = useLocalePath()("/places");
  const [isWaiting, setWaiting] = useState(false);
  const open = useRef<AbortController>(undefined);

  useEffect(() => () => open.current?.abort(), []);

  function cancel(): void {
    open.current?.abort();
    setWaiting(false);
  }

  function ask(query: Record<string, string>, onAnswer: (results: PlaceResults) => void, delay = 0): void {
    cancel();
    open.current = new AbortController();
    const { signal } = open.current;
    setTimeout(async () => {
      if (signal.aborted) return;
      setWaiting(true);
      const results = await fetch(`${path}?${new URLSearchParams(query)}`, { signal })
        .then((response): Promise<PlaceResults> => response.json())
        .catch((): PlaceResults => ({ places: [], notice: whenFailed }));
      if (signal.aborted) return;
      setWaiting(false);
      onAnswer(results);
    }, delay);
  }

  return { isWaiting, ask, cancel };
}
