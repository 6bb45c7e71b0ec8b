import { Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { plainField } from "~/components/forms/field";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useDraft } from "~/components/forms/use-draft";
import { Notice } from "~/components/ui/notice";
import { Ltr } from "~/components/ui/text";
import { useTranslation } from "~/i18n/use-translation";
import { CART_FORM, keepFocus, useCartForm } from "./use-cart-form";

export function CouponForm(): ReactNode {
  const { t } = useTranslation();
  const { fetcher, refusal } = useCartForm();
  // The draft is gone from the next answer, and the field must not empty with it.
  const [draft] = useState(useDraft(CART_FORM));
  const error = refusal?.error?.code?.[0];
  const isPosting = fetcher.state !== "idle";
  return (
    <div className="coupon-form">
      <TextField
        field={plainField("code", String(refusal?.initialValue?.code ?? draft?.code ?? ""), error)}
        form={CART_FORM}
        label={t("cart.coupon")}
        dir="ltr"
        autoCapitalize="characters"
        autoComplete="off"
        autoFocus={error !== undefined}
        button={
          <SubmitButton
            form={CART_FORM}
            className="button secondary"
            name="intent"
            value="applyCoupon"
            pending={isPosting}
            onClick={(event) => {
              // A quantity that was refused stays in its line, and does not hold the coupon up.
              event.preventDefault();
              const code = String(new FormData(event.currentTarget.form ?? undefined).get("code"));
              if (!isPosting)
                void fetcher.submit({ intent: "applyCoupon", code }, { method: "post", preventScrollReset: true });
            }}
          >
            {t("cart.applyCoupon")}
          </SubmitButton>
        }
      />
    </div>
  );
}

export function AppliedCoupon({ code, problem }: { code: string; problem?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="stack tight">
      <div className="spread">
        <span className="tag with-icon">
          <Ticket size={16} />
          <Ltr>{code}</Ltr>
        </span>
        <button
          type="submit"
          form={CART_FORM}
          className="text-button"
          name="intent"
          value="removeCoupon"
          onMouseDown={keepFocus}
        >
          {t("cart.removeCoupon")}
        </button>
      </div>
      {problem && <Notice tone="problem">{problem}</Notice>}
    </div>
  );
}
