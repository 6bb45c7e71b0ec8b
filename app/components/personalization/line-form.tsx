import { type SubmissionResult, useForm } from "@conform-to/react";
import { type ReactNode, useState } from "react";
import { useBackDraft } from "~/components/forms/use-draft";
import { useShell } from "~/components/layout/shell-data";
import { HiddenFields } from "~/components/ui/navigation";
import { useHydrated } from "~/components/ui/use-hydrated";
import { type AddonGroup, addonField } from "~/domain/addons/addon";
import type { LineFormValues } from "~/domain/cart/schemas";
import { lineTotal } from "~/domain/cart/totals";
import type { Variant } from "~/domain/catalog/product";
import type { GalleryItem } from "~/domain/content/showcase";
import { LIMITS } from "~/domain/shared/limits";
import { toLatinDigits } from "~/domain/shared/text";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { type FieldState, initialText } from "../forms/field";
import { QuantityField } from "../forms/quantity-field";
import { SubmitButton } from "../forms/submit-button";
import { useDraft } from "../forms/use-draft";
import { ActionBar } from "../layout/action-bar";
import { AddonFields } from "./addon-fields";
import { CardFields } from "./card-fields";
import { useUpload } from "./use-upload";
import { VariantField } from "./variant-field";
import { VideoFields } from "./video-fields";
import "./personalization.css";

export type LineOptions = Localized<{ designs: GalleryItem[]; variants: Variant[]; addonGroups: AddonGroup[] }>;

interface LineFormProps {
  options: LineOptions;
  /** Choices that were made earlier. */
  values?: LineFormValues;
  submitLabel: string;
  hasBuyNow?: boolean;
  lastResult: SubmissionResult | undefined;
}

const FORM_ID = "line";

const countIn = (typed: unknown): number =>
  Math.min(Math.max(Number.parseInt(toLatinDigits(String(typed)), 10) || 0, 0), LIMITS.quantity);

export function LineForm({
  options: { variants, designs, addonGroups },
  values,
  submitLabel,
  hasBuyNow,
  lastResult,
}: LineFormProps): ReactNode {
  const { t } = useTranslation();
  const addons = addonGroups.flatMap((group) => group.addons);
  // The schema brings zod with it, so it is fetched only once the shopper starts on the form.
  const [checker, setChecker] = useState<typeof import("./check-line")>();
  const draft = useDraft(FORM_ID) as LineFormValues | undefined;
  const backDraft = useBackDraft(FORM_ID);
  const isHydrated = useHydrated();
  const { customer } = useShell();
  const suggested = variants.find(({ stock }) => stock !== 0) ?? variants[0];
  const [form, fields] = useForm<LineFormValues, unknown>({
    id: FORM_ID,
    lastResult,
    defaultValue: { variantId: String(suggested?.id), ...(draft ?? values ?? backDraft) },
    shouldValidate: checker ? "onBlur" : "onSubmit",
    shouldRevalidate: checker ? "onInput" : "onSubmit",
    onValidate: checker && (({ formData }) => checker.checkLine(formData, addons, t)),
  });
  const cardPicture = useUpload(initialText(fields.cardPictureId));
  const video = useUpload(initialText(fields.videoId));
  const isUploading = (cardPicture.progress ?? video.progress) !== undefined;

  // Conform makes a field for any name that is asked of it.
  const fieldOf = (addonId: number): FieldState => fields[addonField(addonId)] as FieldState;
  const labels: Record<string, string> = {
    message: t("personalize.message"),
    ...Object.fromEntries(addons.map(({ id, name }) => [addonField(id), name])),
  };
  const chosen = variants.find(({ id }) => String(id) === fields.variantId.value) ?? suggested;
  const total = lineTotal({
    price: chosen?.price ?? 0,
    quantity: countIn(fields.quantity.value) || 1,
    addons: addons.map((addon) => ({ price: addon.price, quantity: countIn(form.value?.[addonField(addon.id)]) })),
  });

  return (
    <CheckedForm
      form={form}
      labelOf={(name) => labels[name]}
      className="form line-form"
      encType="multipart/form-data"
      onFocus={() => import("./check-line").then(setChecker, () => undefined)}
    >
      {variants.length > 1 ? (
        <VariantField field={fields.variantId} variants={variants} />
      ) : (
        <HiddenFields values={{ variantId: suggested?.id }} />
      )}
      <CardFields fields={fields} message={fields.message.value} designs={designs} uploader={cardPicture} />
      <VideoFields fields={fields} uploader={video} />
      <AddonFields groups={addonGroups} fieldOf={fieldOf} />
      <QuantityField field={fields.quantity} label={t("product.quantity")} />
      {/* With no script to follow the choice, the total would be another variant's. */}
      <ActionBar amount={isHydrated || variants.length === 1 ? total : undefined}>
        <SubmitButton className={hasBuyNow ? "button secondary" : "button"} pending={isUploading || undefined}>
          {isUploading ? t("personalize.uploading") : submitLabel}
        </SubmitButton>
        {hasBuyNow && !isUploading && (
          <SubmitButton name="intent" value="buyNow">
            {t("product.buyNow")}
          </SubmitButton>
        )}
      </ActionBar>
      {hasBuyNow && Number(customer?.cartCount) > 0 && <p className="muted">{t("product.buyNowTakesCart")}</p>}
    </CheckedForm>
  );
}
