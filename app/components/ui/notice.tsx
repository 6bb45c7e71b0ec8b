import { CircleAlert, CircleCheck, Clock, Info } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { info: Info, good: CircleCheck, waiting: Clock, problem: CircleAlert };

export function Notice({ tone = "info", children }: { tone?: keyof typeof ICONS; children: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "problem" ? "alert" : undefined}>
      <Icon size={20} />
      <div>{children}</div>
    </div>
  );
}
