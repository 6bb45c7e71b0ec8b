import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Chevron } from "../ui/chevron";
import type { FieldState } from "./field";

interface DisclosureProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  /** The fold starts open when any of these holds something, and opens when one is refused. */
  fields: FieldState[];
  children: ReactNode;
}

export function Disclosure({ icon: Icon, title, hint, fields, children }: DisclosureProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const hasErrors = fields.some((field) => field.errors);
  const [startsOpen] = useState(
    hasErrors || fields.some((field) => [field.initialValue].flat().some((value) => value && value !== "0")),
  );

  useEffect(() => {
    if (hasErrors) details.current?.setAttribute("open", "");
  }, [hasErrors]);

  return (
    <details ref={details} className="fold" open={startsOpen} suppressHydrationWarning>
      <summary>
        <Icon size={22} />
        <span>
          {title}
          <span className="muted">{hint}</span>
        </span>
        <Chevron size={20} />
      </summary>
      <div className="form">{children}</div>
    </details>
  );
}
