import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { SearchForm } from "../catalog/search-form";

/** Searches the page that it is on. */
export function SearchBox({ label }: { label: string }): ReactNode {
  return <SearchForm label={label} prompt={label} action={useLocation().pathname} />;
}
