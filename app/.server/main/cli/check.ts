import { GatewayError } from "~/.server/platform/adapters/gateways/client";
import type { Config } from "~/.server/platform/config";
import { setConfig } from "~/.server/platform/config";
import { logger, scrub } from "~/.server/platform/logger";
import { mobile, email as readEmail } from "~/domain/shared/fields";
import type { CheckOptions } from "../checks/check";
import { gatewayChecks } from "../checks/gateways";
import { messageChecks } from "../checks/messages";
import { otherChecks } from "../checks/others";
import { readArgument } from "./arguments";

/** Tries each service that is set up, and goes on after one fails. */
export async function checkServices(given: Config, { sms, email }: CheckOptions): Promise<void> {
  setConfig({ ...given, LOG_LEVEL: "silent" });
  logger.level = "silent";
  const options = { sms: sms && readArgument(mobile, sms), email: email && readArgument(readEmail, email) };

  for (const { service, isSetUp, run, fix } of [...otherChecks(), ...gatewayChecks(), ...messageChecks()]) {
    try {
      console.log(isSetUp ? `ok    ${service}: ${await run(options)}` : `off   ${service}: It is not set up.`);
    } catch (error) {
      console.log(`FAIL  ${service}: ${describeFailure(error)}. ${fix}`);
      process.exitCode = 1;
    }
  }
}

function describeFailure(error: unknown): string {
  const { message, cause } = error as Error;
  const detail = error instanceof GatewayError ? error.reason : cause instanceof Error && cause.message;
  const text = scrub(detail ? `${message} (${detail})` : message).replace(/\.$/, "");
  return text.charAt(0).toUpperCase() + text.slice(1);
}
