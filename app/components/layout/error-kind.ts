import { isRouteErrorResponse } from "react-router";

/** Each names a designed page, whose texts are under `errorPage`. */
export type ErrorKind =
  "notFound" | "productNotFound" | "orderNotFound" | "linkExpired" | "forbidden" | "tooLarge" | "badRequest" | "fault";

export function errorKindOf(error: unknown): ErrorKind {
  if (!isRouteErrorResponse(error) || error.status >= 500) return "fault";
  const named: ErrorKind | undefined = error.data?.kind;
  return named ?? (error.status === 404 ? "notFound" : "badRequest");
}
