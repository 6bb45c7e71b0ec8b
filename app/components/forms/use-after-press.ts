import { useEffect, useState } from "react";

const LONGEST_PRESS_MS = 1000;

/**
 * Holds a change back until the pointer is released. Pressing something checks the field just left, and a long
 * error shown at once would move that something from under the pointer, so that the press was lost.
 */
export function useAfterPress<Value>(value: Value): Value {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    const show = (): void => setShown(value);
    if (!document.body.matches(":active")) return show();
    const timer = setTimeout(show, LONGEST_PRESS_MS);
    document.addEventListener("click", show);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("click", show);
    };
  }, [value]);
  return shown;
}
