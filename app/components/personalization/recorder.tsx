import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { isFieldCheck } from "../forms/checked-form";
import { Notice } from "../ui/notice";

/** With the bit rate below, this stays well inside the size limit. */
const LONGEST_SECONDS = 180;
const BITS_PER_SECOND = 2_000_000;
/** H.264 first, since that is what the recipient's iPhone can play. */
const FORMATS = ["video/mp4;codecs=avc1,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/mp4"];

export interface RecorderProps {
  /** With the recording, when the shopper chose to use it. */
  onClose(recording?: Blob): void;
  onFail(): void;
}

export function Recorder({ onClose, onFail }: RecorderProps): ReactNode {
  const { t } = useTranslation();
  const camera = useCamera(onFail);
  const screen = useRef<HTMLVideoElement>(null);
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const [take, setTake] = useState<Blob>();
  const [seconds, setSeconds] = useState(0);
  const wasFormHeld = useHeldForm(screen, Boolean(recorder ?? take));

  useEffect(() => {
    if (!screen.current) return;
    const url = take && URL.createObjectURL(take);
    screen.current.srcObject = url ? null : (camera ?? null);
    if (url) screen.current.src = url;
    return () => void (url && URL.revokeObjectURL(url));
  }, [camera, take]);

  useEffect(() => {
    if (!recorder) return;
    const startedAt = Date.now();
    const timer = setInterval(() => {
      const elapsed = Math.floor((Date.now() - startedAt) / 1000);
      setSeconds(elapsed);
      if (elapsed >= LONGEST_SECONDS) recorder.stop();
    }, 250);
    return () => clearInterval(timer);
  }, [recorder]);

  const start = (): void => {
    if (!camera) return;
    const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
    const started = new MediaRecorder(camera, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
    started.onerror = onFail;
    started.ondataavailable = ({ data }) => {
      setRecorder(undefined);
      setTake(data.size > 0 ? data : undefined);
    };
    started.start();
    setTake(undefined);
    setSeconds(0);
    setRecorder(started);
  };

  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <div className="stack">
      <video
        ref={screen}
        className={take ? undefined : "live"}
        autoPlay
        muted={!take}
        controls={!!take}
        playsInline
        aria-label={t("recorder.screen")}
      />
      {wasFormHeld && <Notice tone="problem">{t("recorder.unfinished")}</Notice>}
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={!camera}
          onClick={() => (take ? onClose(take) : recorder ? recorder.stop() : start())}
        >
          {t(take ? "recorder.use" : recorder ? "recorder.stop" : "recorder.start")}
        </button>
        {recorder && <span role="timer">{clock}</span>}
        {take && (
          <button type="button" className="button secondary" onClick={start}>
            {t("recorder.again")}
          </button>
        )}
        <button type="button" className="text-button" onClick={() => onClose()}>
          {t("form.cancel")}
        </button>
      </div>
    </div>
  );
}

/** Keeps the surrounding form from being sent without a recording that is neither used nor cancelled yet. */
function useHeldForm(screen: RefObject<HTMLElement | null>, isUnfinished: boolean): boolean {
  const [wasHeld, setHeld] = useState(false);
  useEffect(() => {
    const form = isUnfinished ? screen.current?.closest("form") : undefined;
    const hold = (event: SubmitEvent): void => {
      if (isFieldCheck(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setHeld(true);
      screen.current?.closest("details")?.setAttribute("open", "");
      screen.current?.scrollIntoView({ block: "center" });
    };
    form?.addEventListener("submit", hold);
    return () => form?.removeEventListener("submit", hold);
  }, [screen, isUnfinished]);
  return wasHeld;
}

/** Turns the camera on for as long as the recorder is open. */
function useCamera(onFail: () => void): MediaStream | undefined {
  const [camera, setCamera] = useState<MediaStream>();
  const fail = useEffectEvent(onFail);
  useEffect(() => {
    const opening = navigator.mediaDevices.getUserMedia({ audio: true, video: { facingMode: "user" } });
    opening.then(setCamera, () => fail());
    return () => {
      const turnOff = (stream: MediaStream): void => {
        for (const track of stream.getTracks()) track.stop();
      };
      opening.then(turnOff, () => undefined);
    };
  }, []);
  return camera;
}
