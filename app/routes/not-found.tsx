import { fail } from "~/.server/web/respond";

export function loader(): never {
  fail(404, "notFound");
}

export function action(): never {
  fail(404, "notFound");
}

/** Never shown. Without a component the router would treat this as a file, and answer in JSON. */
export default function NotFound(): null {
  return null;
}
