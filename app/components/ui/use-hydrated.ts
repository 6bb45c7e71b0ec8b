import { useSyncExternalStore } from "react";

const subscribe = (): (() => void) => () => undefined;

/** False in the server's HTML and true once scripts run, for controls that do nothing without them. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
