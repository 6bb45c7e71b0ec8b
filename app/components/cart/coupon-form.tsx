import { useForm } from "@conform-to/react";
import { Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { Refusal } from "~/domain/shared/result";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { TextField } from "../forms/text-fields";
import { Form, HiddenFields } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { Ltr } from "../ui/text";
import { useCartForm } from "./use-cart-form";

export function CouponForm(): ReactNode {
  const { t } = useTranslation();
  const { fetcher, refusal } = useCartForm("intent", "applyCoupon");
  const [form, fields] = useForm<{ code: string }>({ id: "coupon", lastResult: refusal });
  return (
    <Form id={form.id} className="coupon-form" fetcher={fetcher} preventScrollReset>
      <HiddenFields values={{ intent: "applyCoupon" }} />
      <TextField
        field={fields.code}
        label={t("cart.coupon")}
        dir="ltr"
        autoCapitalize="characters"
        autoComplete="off"
        autoFocus={refusal !== undefined}
        button={
          <SubmitButton className="button secondary" pending={fetcher.state !== "idle"}>
            {t("cart.applyCoupon")}
          </SubmitButton>
        }
      />
    </Form>
  );
}

export function AppliedCoupon({ code, refusal }: { code: string; refusal?: Localized<Refusal> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="stack tight">
      <Form className="spread" replace preventScrollReset>
        <span className="tag with-icon">
          <Ticket size={16} />
          <Ltr>{code}</Ltr>
        </span>
        <button type="submit" className="text-button" name="intent" value="removeCoupon">
          {t("cart.removeCoupon")}
        </button>
      </Form>
      {refusal && <Notice tone="problem">{describeRefusal(t, refusal)}</Notice>}
    </div>
  );
}
