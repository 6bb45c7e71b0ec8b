import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";

/** A `<details>` menu. With scripts it also closes on a choice, on Escape, on a press outside it, and on leaving the page. */
export function Menu({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const { pathname } = useLocation();
  const openedAt = useRef(pathname);

  useEffect(() => {
    if (pathname !== openedAt.current) details.current?.removeAttribute("open");
    openedAt.current = pathname;
  }, [pathname]);

  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !details.current?.contains(target)) details.current?.removeAttribute("open");
    };
    const closeOnChoice = ({ target }: Event): void => {
      if (target instanceof Element && target.closest("a, button")) details.current?.removeAttribute("open");
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !details.current?.open) return;
      details.current.open = false;
      details.current.querySelector("summary")?.focus();
    };
    document.addEventListener("pointerdown", closeIfOutside);
    document.addEventListener("focusin", closeIfOutside);
    document.addEventListener("keydown", closeOnEscape);
    document.addEventListener("click", closeOnChoice);
    return () => {
      document.removeEventListener("pointerdown", closeIfOutside);
      document.removeEventListener("focusin", closeIfOutside);
      document.removeEventListener("keydown", closeOnEscape);
      document.removeEventListener("click", closeOnChoice);
    };
  }, []);

  // It may have been opened before the scripts arrived.
  return (
    <details ref={details} className={className} suppressHydrationWarning>
      {children}
    </details>
  );
}
