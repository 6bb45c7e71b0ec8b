import type { Logger } from "pino";
import { createContext, type RouterContextProvider } from "react-router";

/** What Express knows of a request that a `Request` does not carry. */
export const connectionContext = createContext<{
  clientAddress: string;
  log: Logger;
  metOutage?: boolean;
  /** The page cache will give this answer to every visitor. */
  isShared?: boolean;
}>();

/** The part of a loader's, an action's or a middleware's arguments that the helpers in this folder need. */
export interface RouteArgs {
  request: Request;
  context: Readonly<RouterContextProvider>;
}

export function clientAddress({ context }: RouteArgs): string {
  return context.get(connectionContext).clientAddress;
}
