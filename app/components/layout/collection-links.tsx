import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";
import { Link } from "../ui/navigation";
import { useShell } from "./shell-data";

/** A link that is marked while its page is the one shown. */
export function PageLink({
  to,
  className,
  children,
}: {
  to: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const path = useLocalePath()(to);
  const { pathname } = useLocation();
  const isCurrent = pathname === path || (to !== "/" && pathname.startsWith(`${path}/`));
  return (
    <Link to={to} className={className} aria-current={isCurrent ? "page" : undefined}>
      {children}
    </Link>
  );
}

export function CollectionLinks({ of, className }: { of: "categories" | "occasions"; className?: string }): ReactNode {
  const base = of === "categories" ? "/categories" : "/catalogs";
  return useShell()[of].map(({ id, name }) => (
    <PageLink key={id} className={className} to={`${base}/${id}`}>
      {name}
    </PageLink>
  ));
}
