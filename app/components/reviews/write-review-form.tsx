import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { FileField } from "~/components/forms/file-field";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextArea, TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { HiddenFields } from "~/components/ui/navigation";
import { Stars } from "~/components/ui/rating";
import { STARS } from "~/domain/workflows/reviews/review";
import { reviewSchema } from "~/domain/workflows/reviews/schemas";
import { useTranslation } from "~/i18n/use-translation";

interface WriteReviewProps {
  productId: number;
  author: string;
  lastResult: SubmissionResult | undefined;
}

export function WriteReviewForm({ productId, author, lastResult }: WriteReviewProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "review", schema: reviewSchema, lastResult, defaultValue: { author } });
  return (
    <CheckedForm form={form} encType="multipart/form-data">
      <HiddenFields values={{ productId }} />
      <RadioCards
        field={fields.stars}
        label={t("reviewing.stars")}
        options={STARS.map((value) => ({
          value,
          label: t(`reviewing.words.star${value}`),
          note: <Stars count={value} />,
        }))}
      />
      <TextArea field={fields.text} label={t("reviewing.text")} rows={4} optional />
      <TextField field={fields.author} label={t("reviewing.author")} optional />
      <FileField field={fields.photo} label={t("reviewing.photo")} accept="image/*" optional />
      <p className="muted">{t("reviewing.isPublic")}</p>
      <SubmitButton>{t("reviewing.send")}</SubmitButton>
    </CheckedForm>
  );
}
