import { type ComponentProps, createContext, type ReactNode, use } from "react";

/** True for a phone that saves data or has little memory. Its pages have no scripts, and smaller pictures. */
export const IsLiteMode = createContext(false);

/** `<noscript>` would hide its content from a browser that could run scripts, but was sent none. */
export function WithoutScripts(props: Pick<ComponentProps<"div">, "className" | "children">): ReactNode {
  return use(IsLiteMode) ? <div {...props} /> : <noscript {...props} />;
}
