import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { UploadKind } from "~/domain/uploads/upload";
import { useTranslation } from "~/i18n/use-translation";
import { Checkbox } from "../forms/choice-fields";
import type { FieldState } from "../forms/field";
import { FileField } from "../forms/file-field";
import { HiddenFields } from "../ui/navigation";
import { Notice } from "../ui/notice";
import type { Uploader } from "./use-upload";

interface UploadInputProps extends ComponentProps<typeof FileField> {
  kind: UploadKind;
  uploader: Uploader;
}

/** With scripts off the file goes with the form. With them on it is sent at once, and the field is emptied. */
export function UploadInput({ kind, uploader, ...props }: UploadInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const sendChosen = (): void => {
    const file = input.current?.files?.[0];
    if (!input.current || !file) return;
    uploader.send(kind, file);
    input.current.value = "";
  };
  // A file may have been chosen before the scripts arrived.
  const sendEarlyChoice = useEffectEvent(sendChosen);
  useEffect(() => sendEarlyChoice(), []);
  return <FileField ref={input} optional onChange={sendChosen} {...props} />;
}

interface UploadStatusProps {
  uploader: Uploader;
  idField: FieldState;
  removeField: FieldState;
  removeLabel: string;
  /** Shows the file that the form holds. */
  children(id: string): ReactNode;
}

export function UploadStatus({ uploader, idField, removeField, removeLabel, children }: UploadStatusProps): ReactNode {
  const { t } = useTranslation();
  const { id, progress, error, retry, cancel } = uploader;
  return (
    <>
      <HiddenFields values={{ [idField.name]: id }} />
      {error && (
        <Notice tone="problem">
          {error}{" "}
          {retry && (
            <button type="button" className="link" onClick={retry}>
              {t("status.retry")}
            </button>
          )}
        </Notice>
      )}
      {progress !== undefined && (
        <p className="upload-progress">
          <progress value={progress} aria-label={t("personalize.uploading")} />
          <span dir="ltr">{Math.floor(progress * 100)}%</span>
          <button type="button" className="text-button" onClick={cancel}>
            {t("form.cancel")}
          </button>
        </p>
      )}
      {id && (
        <div key={id} className="upload-kept">
          {children(id)}
          <Checkbox field={removeField} label={removeLabel} />
        </div>
      )}
    </>
  );
}
