import type { Config } from "~/.server/platform/config";
import { onboard, renew, resumeChain } from "~/domain/zatca/onboarding.server";
import { otp } from "~/domain/zatca/otp";
import type { ZatcaStatus } from "~/domain/zatca/status";
import { zatcaStatus } from "~/domain/zatca/status.server";
import { translatorFor } from "~/i18n/resources.server";
import { withShop } from "../with-shop";
import { readArgument, unlessRefused } from "./arguments";

const t = translatorFor("en");

const quietly = <Value>(config: Config, work: () => Promise<Value>): Promise<Value> =>
  withShop({ ...config, LOG_LEVEL: "silent" }, work);

export function onboardShop(config: Config, code: string, again = false): Promise<void> {
  return quietly(config, async () => {
    const outcome = unlessRefused(await onboard(readArgument(otp, code), again));
    console.log(
      outcome === "onboarded"
        ? "The shop is onboarded. A running server signs with the new certificate from now on."
        : "The shop is onboarded already, so nothing was changed. For a new certificate, use baqah zatca renew, or add --again to start a new unit.",
    );
    printStatus(await zatcaStatus());
  });
}

export function renewCertificate(config: Config, code: string): Promise<void> {
  return quietly(config, async () => {
    unlessRefused(await renew(readArgument(otp, code)));
    console.log("The certificate is renewed.");
    printStatus(await zatcaStatus());
  });
}

export function resumeRestoredChain(config: Config): Promise<void> {
  return quietly(config, async () => {
    unlessRefused(await resumeChain());
    printStatus(await zatcaStatus());
  });
}

export function showStatus(config: Config): Promise<void> {
  return quietly(config, async () => printStatus(await zatcaStatus()));
}

function printStatus({ environment, unit, counts, oldestUnreportedAt, alerts }: ZatcaStatus): void {
  console.log(`Environment: ${environment}`);
  if (!unit) {
    console.log("Not onboarded. Invoices follow Phase 1, and none is reported.");
    return;
  }
  console.log(`Onboarded. The certificate is valid until ${unit.expiresAt}`);
  console.log(t("admin.zatca.signed", { signed: unit.documents }));
  for (const state of ["unsigned", "waiting", "warned", "rejected"] as const)
    console.log(`${t(`admin.zatca.states.${state}`)}: ${counts[state] ?? 0}`);
  if (oldestUnreportedAt) console.log(`The oldest unreported document was issued at ${oldestUnreportedAt}`);
  for (const alert of alerts) console.log(t(`admin.zatca.alerts.${alert}`));
  if (unit.problem) console.log(t(`problems.${unit.problem}`));
}
