import { type SubmissionResult, useForm } from "@conform-to/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Halalas } from "~/domain/money/halalas";
import { CheckedForm } from "../forms/checked-form";
import { QuantityField } from "../forms/quantity-field";
import { SubmitButton } from "../forms/submit-button";
import { ActionBar } from "../ui/action-bar";

export function AddToCartForm({ price, lastResult }: { price: Halalas; lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useForm<{ quantity: string }>({ id: "line", lastResult });
  return (
    <CheckedForm form={form}>
      <QuantityField field={fields.quantity} label={t("product.quantity")} />
      <ActionBar amount={price}>
        <SubmitButton>{t("product.addToCart")}</SubmitButton>
      </ActionBar>
    </CheckedForm>
  );
}
