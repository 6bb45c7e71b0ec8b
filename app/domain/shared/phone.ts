import type { Refusal } from "./result";
import { refuse } from "./result";
import { cleanLine, toLatinDigits } from "./text";

export const COUNTRY_CODE = "+966";

/** Reads a Saudi number however it was typed, as `+966` and its national digits. */
export function parsePhone(typed: string): { value: string } | { problem: "phoneLength" | "phoneNotSaudi" } {
  const compact = toLatinDigits(cleanLine(typed)).replace(/[\s\p{P}]/gu, "");
  // In right-to-left text the plus sign is often typed last, so that it shows on the left.
  const ordered = compact.replace(/^(\d+)\+$/, "+$1");
  if (/^(\+|00[1-9])/.test(ordered) && !/^(\+|00)966|^005\d{8}$/.test(ordered)) return { problem: "phoneNotSaudi" };
  const national = ordered.replace(/^(\+966|00966|966)/, "").replace(/^0+/, "");
  return /^\d{7,10}$/.test(national) ? { value: COUNTRY_CODE + national } : { problem: "phoneLength" };
}

export const isMobile = (phone: string): boolean => /^\+9665\d{8}$/.test(phone);

/** What goes in a field that already shows the country code. */
export function nationalDigits(phone: string): string {
  return phone.replace(COUNTRY_CODE, "");
}

/** `+966 50 000 0001`. Unified and toll-free numbers are written without the code, as they are dialled. */
export function formatPhone(phone: string): string {
  const digits = nationalDigits(phone);
  if (digits.startsWith("920")) return digits.replace(/^(\d{4})/, "$1 ");
  if (digits.startsWith("800")) return digits.replace(/^(\d{3})(\d{3})/, "$1 $2 ");
  return `${COUNTRY_CODE} ${digits.replace(/^(\d{2})(\d{3})/, "$1 $2 ")}`;
}

export function dialLink(phone: string): string {
  return `tel:${formatPhone(phone).replaceAll(" ", "")}`;
}

/** The digits to look for in stored numbers, if a search is for a phone or for four or more of its digits. */
export function searchableDigits(typed: string): string | undefined {
  const compact = toLatinDigits(typed).replace(/[\s\p{P}+]/gu, "");
  return /^\d{4,}$/.test(compact) ? compact.replace(/^(?:00)?966(?=\d{4})|^0(?=[15]\d{3})/, "") : undefined;
}

export function whatsAppLink(phone: string, text: string): string {
  return `https://wa.me/${phone.slice(1)}?text=${encodeURIComponent(text)}`;
}

/** Questions a number that has a length we take, but is no Saudi mobile, landline, unified or toll-free number. */
export function phoneDoubt(phone: string, alreadyKnown?: string): Refusal | undefined {
  const isUsual = /^(5\d{8}|1[1-7]\d{7}|920\d{6}|800\d{7})$/.test(nationalDigits(phone));
  return isUsual || phone === alreadyKnown
    ? undefined
    : refuse("phoneDoubtful", { field: "phone", details: { other: phone } });
}
