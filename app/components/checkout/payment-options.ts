import type { TFunction } from "i18next";
import type { CardOption } from "~/components/forms/choice-fields";
import type { Settings } from "~/domain/settings/settings";
import type { PaymentMethod } from "~/domain/shared/payment-methods";

export interface ShownMethod {
  method: PaymentMethod;
  /** Why this order cannot be paid this way. */
  problem?: string;
  /** For cards: the wallets that the same page takes. */
  wallets?: Settings["wallets"];
}

/** A method that this order cannot use stays in the list, with the reason in place of its description. */
export function paymentCard(t: TFunction, { method, problem, wallets = [] }: ShownMethod): CardOption {
  const named = wallets.map((wallet) => t(`payment.wallets.${wallet}`)).join(t("payment.walletSeparator"));
  return {
    value: method,
    label: named ? t("payment.withWallets", { wallets: named }) : t(`payment.methods.${method}`),
    description: problem ?? t(`payment.hints.${method}`),
    disabled: problem !== undefined,
  };
}
