import type { TFunction } from "i18next";
import type { Localized } from "~/i18n/locale";
import { formatMoney } from "./format";
import { LIMITS } from "./limits";
import type { Refusal } from "./result";

export function describeRefusal(t: TFunction, { code, details }: Omit<Localized<Refusal>, "ok">): string {
  const { product = "", available = 0, max = 0, amount = 0, minutes = 0, other = "", howMany = 0 } = details ?? {};
  return t(`problems.${code}`, {
    ...LIMITS,
    product,
    available,
    max,
    other,
    howMany,
    amount: formatMoney(t, amount),
    wait: t("time.minutes", { count: minutes }),
  });
}
