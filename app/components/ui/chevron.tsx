import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

/** Ends a `<summary>`, and turns over while that is open. */
export function Chevron({ size }: { size: number }): ReactNode {
  return <ChevronDown size={size} className="chevron" />;
}
