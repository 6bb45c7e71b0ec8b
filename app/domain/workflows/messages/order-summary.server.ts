import type { TFunction } from "i18next";
import type { Fact } from "~/.server/platform/email/content";
import type { Order } from "~/domain/orders/order";
import { transferReference } from "~/domain/orders/payments/transfer";
import type { BankAccount } from "~/domain/settings/settings";
import { formatInstant, formatMoney, formatWindow } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";

// The shop's own texts only. Nobody has checked that an account's email is its owner's, so a card's message, a
// name or an address could reach a stranger.

export function handoverFacts(t: TFunction, { deliveryType, place, window, paymentMethod }: Localized<Order>): Fact[] {
  const isPickup = deliveryType === "pickup";
  return [
    { label: t(isPickup ? "order.pickupTime" : "order.deliveryTime"), value: formatWindow(t, window) },
    { label: t(isPickup ? "invoice.pickupPlace" : "invoice.deliveryPlace"), value: place },
    { label: t("order.paymentMethod"), value: t(`payment.methods.${paymentMethod}`) },
  ];
}

export function transferFacts(t: TFunction, order: Localized<Order>, bank: Localized<BankAccount>): Fact[] {
  return [
    { label: t("transfer.amount"), value: formatMoney(t, order.totals.total, true) },
    { label: t("transfer.bank"), value: bank.bankName },
    { label: t("transfer.holder"), value: bank.holder },
    { label: t("transfer.iban"), value: bank.iban, isLatin: true },
    { label: t("transfer.reference"), value: transferReference(order.id), isLatin: true },
    ...(order.payBy ? [{ label: t("transfer.deadline"), value: formatInstant(t, order.payBy) }] : []),
  ];
}

export function billOf(t: TFunction, { lines, totals, deliveryType }: Localized<Order>): Fact[] {
  const money = (amount: number): string => formatMoney(t, amount, true);
  const goods = lines
    .flatMap((line) => [line, ...line.addons])
    .map(({ name, quantity, price }) => ({ label: `${name} × ${quantity}`, value: money(price * quantity) }));
  const fee = totals.deliveryFee > 0 ? money(totals.deliveryFee) : t("totals.free");
  return [
    ...goods,
    ...(totals.discount > 0 ? [{ label: t("totals.discount"), value: `−${money(totals.discount)}` }] : []),
    ...(deliveryType === "pickup" && totals.deliveryFee === 0 ? [] : [{ label: t("totals.delivery"), value: fee }]),
    { label: t(totals.vatPercent > 0 ? "invoice.totalWithVat" : "totals.total"), value: money(totals.total) },
  ];
}
