import { useEffect, useState } from "react";

const SETTLE_MS = 2000;

/** The button's next step appears under the finger that pressed it, so for a moment it takes no second tap. */
export function useJustChanged(value: string): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value !== settled;
}
