import { CircleAlert, CircleCheck, Flower2, WifiOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigation } from "react-router";
import { useTranslation } from "~/i18n/use-translation";
import { useDroppedRequest } from "./dropped-requests";
import type { Toast } from "./shell-data";

const MOST_TOASTS = 20;

/** The server renders the latest toast and CSS fades it. With scripts, several can be on screen at once. */
export function Toasts({ latest }: { latest: Toast | undefined }): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  if (latest && !toasts.some(({ id }) => id === latest.id)) setToasts([...toasts, latest].slice(-MOST_TOASTS));

  return (
    <div className="toasts" role="status">
      {toasts.map(({ id, type, message }) => (
        <p key={id} className={`toast ${type}`}>
          {type === "success" ? <CircleCheck size={20} /> : <CircleAlert size={20} />}
          {message}
        </p>
      ))}
    </div>
  );
}

export function LoadingLogo(): ReactNode {
  const { t } = useTranslation();
  const isLoading = useNavigation().state !== "idle";
  const isDropped = useDroppedRequest() !== undefined;
  if (!isLoading || isDropped) return null;
  return (
    <div className="loading-logo" role="progressbar" aria-label={t("status.loading")}>
      <Flower2 size={36} />
    </div>
  );
}

export function ConnectionNotice(): ReactNode {
  const { t } = useTranslation();
  const retry = useDroppedRequest();
  if (!retry) return null;
  return (
    <div className="connection-notice" role="alert">
      <WifiOff />
      <p>{t("status.connectionLost")}</p>
      <button type="button" className="button secondary" onClick={retry}>
        {t("status.retry")}
      </button>
    </div>
  );
}
