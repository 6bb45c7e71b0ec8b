import { Bell } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { useHydrated } from "~/components/ui/use-hydrated";
import { useTranslation } from "~/i18n/use-translation";

const CHIME_HERTZ = [880, 1175];
const NOTE_SECONDS = 0.25;

function chime(audio: AudioContext): void {
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const starts = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, starts).exponentialRampToValueAtTime(0.01, starts + NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(starts);
    note.stop(starts + NOTE_SECONDS);
  }
}

/** Names the latest order that waits to be accepted, and rings when one arrives while the board is open. */
export function NewOrders({ ids }: { ids: number[] }): ReactNode {
  const { t } = useTranslation();
  const [audio, setAudio] = useState<AudioContext>();
  const known = useRef(new Set(ids));

  // A browser allows sound only once the page has been touched.
  useEffect(() => {
    if (audio) return () => void audio.close();
    const allow = (): void => setAudio(new AudioContext());
    if (navigator.userActivation?.hasBeenActive) return allow();
    document.addEventListener("click", allow, { once: true });
    return () => document.removeEventListener("click", allow);
  }, [audio]);

  useEffect(() => {
    if (audio && ids.some((id) => !known.current.has(id))) chime(audio);
    for (const id of ids) known.current.add(id);
  }, [ids, audio]);

  const latest = Math.max(...ids);
  const isSilent = useHydrated() && !audio;
  return (
    <div className="new-orders" role="status">
      {ids.length > 0 && (
        <Notice tone="good">
          <Link className="link" to={`/admin/orders/${latest}`}>
            {t("admin.board.newOrder", { id: latest })}
          </Link>
        </Notice>
      )}
      {isSilent && (
        <p className="with-icon muted">
          <Bell size={16} /> {t("admin.board.tapForSound")}
        </p>
      )}
    </div>
  );
}
