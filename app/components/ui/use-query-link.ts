import { useLocation } from "react-router";

/** Returns a function that links to this page with some parameters changed; `undefined` removes one. */
export function useQueryLink(): (changes: Record<string, string | number | undefined>) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const query = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) query.delete(name);
      else query.set(name, String(value));
    }
    const text = query.toString();
    return text ? `${pathname}?${text}` : pathname;
  };
}
