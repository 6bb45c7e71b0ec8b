import { useEffect, useRef, useState } from "react";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import { type StoredUpload, UPLOAD_LIMITS, type UploadKind } from "~/domain/uploads/upload";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";

export type UploadResponse = StoredUpload | { error: string };

export interface Uploader {
  /** The file that the form will carry. */
  id: string | undefined;
  /** From 0 to 1, while a file is on its way. */
  progress?: number;
  error?: string;
  /** Present after a dropped connection. */
  retry?(): void;
  send(kind: UploadKind, file: Blob): void;
  cancel(): void;
}

type Status = Pick<Uploader, "progress" | "error" | "retry">;

/** Sends a file as soon as it is chosen, ahead of its form. It uses XMLHttpRequest, as `fetch` reports no progress. */
export function useUpload(keptId: string | undefined): Uploader {
  const { t } = useTranslation();
  const url = useLocalePath()("/files");
  const [sentId, setSentId] = useState<string>();
  const [status, setStatus] = useState<Status>({});
  const current = useRef<XMLHttpRequest>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  const cancel = (): void => {
    current.current?.abort();
    setStatus({});
  };

  const send = (kind: UploadKind, file: Blob): void => {
    cancel();
    if (file.size > UPLOAD_LIMITS[kind]) {
      setStatus({ error: describeRefusal(t, { code: kind === "cardPicture" ? "pictureTooLarge" : "videoTooLarge" }) });
      return;
    }
    const request = new XMLHttpRequest();
    current.current = request;
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => setStatus({ progress: loaded / (total || file.size) });
    request.onerror = () => setStatus({ error: t("personalize.uploadFailed"), retry: () => send(kind, file) });
    request.onload = (event) => {
      const answer: UploadResponse | null = request.response;
      if (!answer) return request.onerror?.(event);
      if ("id" in answer) setSentId(answer.id);
      setStatus("error" in answer ? { error: answer.error } : {});
    };
    const body = new FormData();
    body.append(kind, file, kind);
    request.open("POST", url);
    request.send(body);
    setStatus({ progress: 0 });
  };

  return { id: sentId ?? keptId, ...status, send, cancel };
}
