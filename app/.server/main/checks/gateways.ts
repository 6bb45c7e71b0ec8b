import { randomUUID } from "node:crypto";
import { gateways } from "~/.server/platform/adapters/gateways";
import type { Bill, Gateway } from "~/.server/platform/adapters/gateways/gateway";
import { config } from "~/.server/platform/config";
import { instant } from "~/.server/platform/db/values";
import { gatewayFor } from "~/domain/orders/payments/gateways.server";
import { WEBHOOK_NAMES } from "~/domain/orders/payments/payment";
import type { GatewayMethod } from "~/domain/shared/payment-methods";
import type { Check } from "./check";

const SAMPLE_HALALAS = 10_000;
const SAMPLE_MINUTES = 10;

export function gatewayChecks(): Check[] {
  const { card, tamara, tabby } = gateways();
  return [
    {
      service: "Moyasar",
      isSetUp: card !== undefined,
      run: () => tryGateway(gatewayFor("card"), "card"),
      fix: "Check MOYASAR_SECRET_KEY and MOYASAR_URL.",
    },
    {
      service: "Tamara",
      isSetUp: tamara !== undefined,
      run: () => tryGateway(gatewayFor("tamara"), "tamara"),
      fix: "Check TAMARA_API_TOKEN, and that TAMARA_URL is the sandbox for a sandbox token.",
    },
    {
      service: "Tabby",
      isSetUp: tabby !== undefined,
      run: () => tryGateway(gatewayFor("tabby"), "tabby"),
      fix: "Check TABBY_SECRET_KEY, TABBY_MERCHANT_CODE and TABBY_URL.",
    },
  ];
}

async function tryGateway(gateway: Gateway, method: GatewayMethod): Promise<string> {
  const origin = config().ORIGIN?.origin ?? "http://localhost";
  // Only the gateway can prove a webhook's secret, by calling the shop.
  const webhook = `Its webhook was not tried: point it at ${origin}/webhooks/${WEBHOOK_NAMES[method]}.`;
  await gateway.probe();
  if (!gateway.isTest) return `The live key is accepted. ${webhook}`;

  const page = await gateway.open(
    sampleBill(origin, Math.min(Math.max(SAMPLE_HALALAS, gateway.limits.min), gateway.limits.max)),
  );
  if (page === "turnedDown") throw new Error("the test buyer was turned down");
  const { id } = page;
  const { status } = await gateway.report(id);
  if (status !== "waiting") throw new Error(`a new payment came back as ${status}`);
  await gateway.withdraw?.(id);
  const end = gateway.withdraw ? "cancelled" : "left to expire, since an unpaid one cannot be cancelled";
  return `A test payment was created, fetched and ${end}. These keys take no real money. ${webhook}`;
}

function sampleBill(origin: string, total: number): Bill {
  return {
    reference: randomUUID(),
    orderId: 0,
    description: "A check of the shop's settings",
    locale: "en",
    items: [{ code: "check", name: "Check", quantity: 1, total }],
    discount: 0,
    deliveryFee: 0,
    total,
    buyer: {
      firstName: "Test",
      lastName: "Buyer",
      phone: "+966500000001",
      email: "buyer@example.com",
      city: "Riyadh",
      address: "Riyadh",
      deliveredOrders: 0,
      history: [],
    },
    isOnPhone: false,
    expiresAt: instant(SAMPLE_MINUTES),
    returnUrl: origin,
  };
}
