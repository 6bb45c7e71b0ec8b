import type { TFunction } from "i18next";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { PaymentMethod } from "~/domain/shared/payment-methods";
import type { Refusal } from "~/domain/shared/result";
import type { Localized } from "~/i18n/locale";
import type { CardOption } from "../forms/choice-fields";

/** A method that this order cannot use stays in the list, with the reason in place of its description. */
export function paymentCard(
  t: TFunction,
  { method, refusal }: { method: PaymentMethod; refusal?: Localized<Refusal> },
): CardOption {
  return {
    value: method,
    label: t(`payment.methods.${method}`),
    description: refusal ? describeRefusal(t, refusal) : t(`payment.hints.${method}`),
    disabled: refusal !== undefined,
  };
}
