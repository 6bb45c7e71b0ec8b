import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";

/** A `<details>` menu. With scripts it also closes on Escape, on a press outside it, and on leaving the page. */
export function Menu({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const { key } = useLocation();
  const openedAt = useRef(key);

  useEffect(() => {
    if (key !== openedAt.current) details.current?.removeAttribute("open");
    openedAt.current = key;
  }, [key]);

  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !details.current?.contains(target)) details.current?.removeAttribute("open");
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !details.current?.open) return;
      details.current.open = false;
      details.current.querySelector("summary")?.focus();
    };
    document.addEventListener("pointerdown", closeIfOutside);
    document.addEventListener("focusin", closeIfOutside);
    document.addEventListener("keydown", closeOnEscape);
    return () => {
      document.removeEventListener("pointerdown", closeIfOutside);
      document.removeEventListener("focusin", closeIfOutside);
      document.removeEventListener("keydown", closeOnEscape);
    };
  }, []);

  // It may have been opened before the scripts arrived.
  return (
    <details ref={details} className={className} suppressHydrationWarning>
      {children}
    </details>
  );
}
