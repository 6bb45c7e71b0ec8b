import type { Customer } from "~/domain/customers/customer";
import type { DeliveryType } from "~/domain/delivery/places";
import type { Settings } from "~/domain/settings/settings";
import type { Halalas } from "~/domain/shared/money";
import { isGatewayMethod, type PaymentMethod } from "~/domain/shared/payment-methods";
import { ok, type ProblemCode, type Refusal, type Result, refuse } from "~/domain/shared/result";
import { connectedMethods, gatewayFor, ifGatewayAnswers } from "./gateways.server";

export interface PaymentOption {
  method: PaymentMethod;
  /** Why this order cannot be paid this way. */
  refusal?: Refusal;
}

export interface Purchase {
  total: Halalas;
  deliveryType?: DeliveryType;
  isPeakDay: boolean;
}

const because = (code: ProblemCode, amount?: Halalas): Refusal =>
  refuse(code, { field: "paymentMethod", details: { amount } });

/** A method that the shop has not set up is not offered. */
export function offeredMethods({ bank }: Pick<Settings, "bank">): PaymentMethod[] {
  return [...connectedMethods(), "cash", ...(bank ? (["bank_transfer"] as const) : [])];
}

/** A recipient is never asked to pay, so gifts need some method other than cash. */
export function takesGifts(settings: Pick<Settings, "bank">): boolean {
  return offeredMethods(settings).some((method) => method !== "cash");
}

export function paymentOptionsFor(purchase: Purchase, settings: Settings): PaymentOption[] {
  return offeredMethods(settings).map((method) => ({ method, refusal: refusalOf(method, purchase, settings) }));
}

function refusalOf(method: PaymentMethod, purchase: Purchase, settings: Settings): Refusal | undefined {
  if (isGatewayMethod(method)) {
    const { min, max } = gatewayFor(method).limits;
    if (purchase.total < min) return because("belowGatewayMinimum", min);
    if (purchase.total > max) return because("aboveGatewayMaximum", max);
  }
  if (method === "cash") {
    if (purchase.deliveryType === "gift") return because("noCashForGifts");
    if (purchase.isPeakDay && !settings.cashOnPeakDays) return because("noCashOnPeakDay");
  }
  return undefined;
}

/** Rules out a gateway that says it would turn this buyer down. One that does not answer stays on offer. */
export function withEligibility(
  options: PaymentOption[],
  buyer: Pick<Customer, "name" | "phone" | "email">,
  total: Halalas,
): Promise<PaymentOption[]> {
  return Promise.all(
    options.map(async (option) => {
      const { method, refusal } = option;
      if (refusal || total === 0 || !isGatewayMethod(method)) return option;
      const [gateway, { email }] = [gatewayFor(method), buyer];
      if (!email) return gateway.isInstalments ? { method, refusal: because("gatewayNeedsEmail") } : option;
      const isEligible = await ifGatewayAnswers(async () => gateway.isEligible?.({ ...buyer, email }, total));
      return isEligible === false ? { method, refusal: because("notEligible") } : option;
    }),
  );
}

export function checkMethod(options: PaymentOption[], method: PaymentMethod | undefined): Result<PaymentMethod> {
  const chosen = options.find((option) => option.method === method);
  if (!chosen) return refuse("paymentMethodRequired", { field: "paymentMethod" });
  return chosen.refusal ?? ok(chosen.method);
}
