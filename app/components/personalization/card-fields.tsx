import { Ban, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { Disclosure } from "~/components/forms/disclosure";
import type { GalleryItem } from "~/domain/content/showcase";
import { countCharacters } from "~/domain/personalization/personalization";
import { LIMITS } from "~/domain/shared/limits";
import { thumbnailPath } from "~/domain/uploads/upload";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { RadioCards } from "../forms/choice-fields";
import type { FieldState } from "../forms/field";
import { TextArea } from "../forms/text-fields";
import { useShell } from "../layout/shell-data";
import { Picture } from "../ui/picture";
import { useHydrated } from "../ui/use-hydrated";

import { UploadInput, UploadStatus } from "./upload-fields";
import type { Uploader } from "./use-upload";

interface CardFieldsProps {
  fields: Record<"cardDesignId" | "cardPicture" | "cardPictureId" | "removeCardPicture" | "message", FieldState>;
  /** The message as it now stands. */
  message: string | undefined;
  designs: Localized<GalleryItem>[];
  uploader: Uploader;
}

export function CardFields({ fields, message = "", designs, uploader }: CardFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { customer } = useShell();
  const isHydrated = useHydrated();
  const { cardDesignId, cardPicture, cardPictureId } = fields;
  const plain = {
    value: "",
    label: (
      <>
        <span className="picture">
          <Ban />
        </span>
        {t("personalize.noDesign")}
      </>
    ),
  };
  const pictured = designs.map(({ id, name, picture }) => ({
    value: id,
    label: (
      <>
        <Picture picture={picture} width={110} />
        {name}
      </>
    ),
  }));

  return (
    <Disclosure
      icon={Mail}
      title={t("personalize.card")}
      hint={t("personalize.cardHint")}
      fields={[cardDesignId, cardPicture, cardPictureId, fields.message]}
    >
      {designs.length > 0 && (
        <RadioCards
          field={cardDesignId}
          label={t("personalize.design")}
          layout="pictures"
          options={[plain, ...pictured]}
        />
      )}
      <TextArea
        field={fields.message}
        label={t("personalize.message")}
        hint={
          isHydrated && message
            ? t("personalize.messageCount", { used: countCharacters(message), max: LIMITS.messageCharacters })
            : t("personalize.messageHint", LIMITS)
        }
        rows={4}
        optional
      />
      {customer ? (
        <UploadInput
          kind="cardPicture"
          uploader={uploader}
          field={cardPicture}
          label={t("personalize.ownPicture")}
          hint={t("fields.pictureHint", LIMITS)}
          accept="image/*"
        />
      ) : (
        <p className="muted">{t("personalize.pictureAfterSignIn")}</p>
      )}
      <UploadStatus
        uploader={uploader}
        idField={cardPictureId}
        removeField={fields.removeCardPicture}
        removeLabel={t("personalize.removePicture")}
      >
        {(id) => (
          <img
            className="thumbnail"
            src={thumbnailPath(id)}
            alt={t("personalize.yourPicture")}
            width={64}
            height={64}
          />
        )}
      </UploadStatus>
    </Disclosure>
  );
}
