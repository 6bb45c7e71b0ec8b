import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./navigation";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: string;
  /** `h1` when this is all that the page holds. */
  heading?: "h1" | "h2";
  action?: { to: string; label: string };
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  text,
  heading: Heading = "h2",
  action,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <Icon size={44} />
      <Heading>{title}</Heading>
      <p>{text}</p>
      <div className="row">
        {children}
        {action && (
          <Link className={children ? "button secondary" : "button"} to={action.to}>
            {action.label}
          </Link>
        )}
      </div>
    </div>
  );
}
