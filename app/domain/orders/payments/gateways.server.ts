import { gateways } from "~/.server/platform/adapters/gateways";
import { GatewayError } from "~/.server/platform/adapters/gateways/client";
import type { Gateway } from "~/.server/platform/adapters/gateways/gateway";
import { logger } from "~/.server/platform/logger";
import type { InstalmentOffer } from "~/domain/shared/payment-methods";
import { GATEWAY_METHODS, type GatewayMethod } from "~/domain/shared/payment-methods";

export function connectedMethods(): GatewayMethod[] {
  return GATEWAY_METHODS.filter((method) => gateways()[method]);
}

/** A payment can outlive its gateway's keys, and work on it then fails like any other. */
export function gatewayFor(method: GatewayMethod): Gateway {
  const gateway = gateways()[method];
  if (!gateway) throw new GatewayError("The gateway's keys are not set");
  return gateway;
}

/** Undefined when the gateway gave no usable answer. Any other fault is thrown. */
export async function ifGatewayAnswers<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    logger.warn({ reason: error.message }, "A payment gateway gave no usable answer");
    return undefined;
  }
}

export function instalmentOffers(): InstalmentOffer[] {
  return connectedMethods().flatMap((method) =>
    gatewayFor(method).isInstalments ? { method, ...gatewayFor(method).limits } : [],
  );
}
