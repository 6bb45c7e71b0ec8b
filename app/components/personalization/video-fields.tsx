import { CircleDot, CirclePlay, Video } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { Disclosure } from "~/components/forms/disclosure";
import { LIMITS } from "~/domain/shared/limits";
import { uploadPath } from "~/domain/uploads/upload";
import { useTranslation } from "~/i18n/use-translation";
import type { FieldState } from "../forms/field";
import { TextField } from "../forms/text-fields";
import { useShell } from "../layout/shell-data";
import { Notice } from "../ui/notice";
import { useHydrated } from "../ui/use-hydrated";

import type { RecorderProps } from "./recorder";
import { UploadInput, UploadStatus } from "./upload-fields";
import type { Uploader } from "./use-upload";

interface VideoFieldsProps {
  fields: Record<"video" | "recordedVideo" | "videoId" | "removeVideo" | "link", FieldState>;
  uploader: Uploader;
}

export function VideoFields({ fields, uploader }: VideoFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { customer } = useShell();
  const { video, recordedVideo, videoId, link } = fields;
  return (
    <Disclosure
      icon={Video}
      title={t("personalize.video")}
      hint={t("personalize.videoHint")}
      fields={[video, recordedVideo, videoId, link]}
    >
      {customer ? (
        <>
          <UploadInput
            kind="video"
            uploader={uploader}
            field={video}
            label={t("personalize.uploadVideo")}
            hint={t("personalize.uploadVideoHint", LIMITS)}
            accept="video/*"
          />
          <Recording field={recordedVideo} uploader={uploader} />
        </>
      ) : (
        <p className="muted">{t("personalize.videoAfterSignIn")}</p>
      )}
      <UploadStatus
        uploader={uploader}
        idField={videoId}
        removeField={fields.removeVideo}
        removeLabel={t("personalize.removeVideo")}
      >
        {(id) => (
          <a className="text-button" href={uploadPath(id)} target="_blank" rel="noreferrer">
            <CirclePlay size={20} />
            {t("personalize.videoKept")}
          </a>
        )}
      </UploadStatus>
      <TextField
        field={link}
        label={t("personalize.link")}
        hint={t("personalize.linkHint")}
        inputMode="url"
        dir="ltr"
        autoCapitalize="none"
        optional
      />
    </Disclosure>
  );
}

/** The in-page recorder where it can run; otherwise a field that opens a phone's own camera. */
function Recording({ field, uploader }: { field: FieldState; uploader: Uploader }): ReactNode {
  const { t } = useTranslation();
  const [opened, setOpened] = useState<{ Recorder: ComponentType<RecorderProps> }>();
  const [hasFailed, setFailed] = useState(false);
  const canRecord = useHydrated() && "MediaRecorder" in window && "mediaDevices" in navigator && !hasFailed;

  if (!canRecord) {
    return (
      <>
        {hasFailed && <Notice tone="waiting">{t("recorder.unavailable")}</Notice>}
        <UploadInput
          kind="recordedVideo"
          uploader={uploader}
          field={field}
          label={t("personalize.recordVideo")}
          hint={t("personalize.recordVideoHint")}
          accept="video/*"
          capture="user"
        />
      </>
    );
  }
  const fail = (): void => setFailed(true);
  return (
    <div className="recording">
      {opened ? (
        <opened.Recorder
          onFail={fail}
          onClose={(recording) => {
            setOpened(undefined);
            if (recording) uploader.send("recordedVideo", recording);
          }}
        />
      ) : (
        <button type="button" className="button secondary" onClick={() => import("./recorder").then(setOpened, fail)}>
          <CircleDot size={18} />
          {t("recorder.open")}
        </button>
      )}
    </div>
  );
}
