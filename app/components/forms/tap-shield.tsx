import { type ReactNode, useState } from "react";
import { useSaveKey } from "~/components/layout/shell-data";
import { useHydrated } from "~/components/ui/use-hydrated";
import "./tap-shield.css";

/**
 * Some buttons put another under the finger that pressed them: the next row's, or their own opposite. So the page takes
 * no tap for a moment after `buttons`, which names what it shows, has changed. CSS times it, so it needs no scripts.
 */
export function TapShield({ buttons }: { buttons: string | number }): ReactNode {
  const [isHydrated, saveKey] = [useHydrated(), useSaveKey()];
  // A page that the server renders cannot know what was there before, only that it follows a save.
  const [last, setLast] = useState({ buttons, isNew: !isHydrated && saveKey !== undefined });
  if (last.buttons !== buttons) setLast({ buttons, isNew: true });
  return last.isNew && <div key={buttons} className="tap-shield" />;
}
