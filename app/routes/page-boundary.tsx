import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ErrorPage } from "~/components/layout/error-page";
import type { Route } from "./+types/page-boundary";

/** A route of its own beneath the shell, so that a failed page keeps the header and footer around it. */
export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return <ErrorPage error={error} />;
}

export default Outlet;
