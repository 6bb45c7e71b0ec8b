import type { TFunction } from "i18next";
import type { PaymentMethod } from "~/domain/payments/methods";
import type { Refusal } from "~/domain/result";
import type { Localized } from "~/domain/text/locale";
import { describeRefusal } from "~/i18n/problems";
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
