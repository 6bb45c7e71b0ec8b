import type { TFunction } from "i18next";
import type { CardOption } from "~/components/forms/choice-fields";
import type { PaymentMethod } from "~/domain/shared/payment-methods";

export interface ShownMethod {
  method: PaymentMethod;
  /** Why this order cannot be paid this way. */
  problem?: string;
}

/** A method that this order cannot use stays in the list, with the reason in place of its description. */
export function paymentCard(t: TFunction, { method, problem }: ShownMethod): CardOption {
  return {
    value: method,
    label: t(`payment.methods.${method}`),
    description: problem ?? t(`payment.hints.${method}`),
    disabled: problem !== undefined,
  };
}
