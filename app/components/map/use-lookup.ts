import { useEffect, useRef, useState } from "react";
import type { Findings, MapNotice } from "~/domain/map/picker";
import { useLocalePath } from "~/i18n/use-locale";

interface Lookup {
  isWaiting: boolean;
  /** Replaces any question still open, so that a slow answer never lands on top of a newer one. */
  ask(query: Record<string, string>, onAnswer: (findings: Findings) => void, delay?: number): void;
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

  function ask(query: Record<string, string>, onAnswer: (findings: Findings) => void, delay = 0): void {
    cancel();
    open.current = new AbortController();
    const { signal } = open.current;
    setTimeout(async () => {
      if (signal.aborted) return;
      setWaiting(true);
      const findings = await fetch(`${path}?${new URLSearchParams(query)}`, { signal })
        .then((response): Promise<Findings> => response.json())
        .catch((): Findings => ({ places: [], notice: whenFailed }));
      if (signal.aborted) return;
      setWaiting(false);
      onAnswer(findings);
    }, delay);
  }

  return { isWaiting, ask, cancel };
}
