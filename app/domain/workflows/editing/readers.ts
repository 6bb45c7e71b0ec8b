import { LOCAL_PATH } from "~/domain/content/pages";
import { normalizeCode, type Reduction } from "~/domain/coupons/coupon";
import type { Point } from "~/domain/map/geometry";
import { line, type Reader } from "~/domain/shared/fields";
import { formatRiyals, type Halalas, parseRiyals } from "~/domain/shared/money";
import { compactCode } from "~/domain/shared/registration-numbers";
import { cleanLine, toLatinDigits } from "~/domain/shared/text";

/** A tax invoice's QR code has little room for the seller's name. */
const LONGEST_SHOP_NAME_BYTES = 127;
/** Of 255. The shop's dark text needs a ground at least this bright. */
const LEAST_BRIGHTNESS = 190;

export const iban: Reader<string> = (input) => {
  const value = compactCode(input);
  if (!/^SA\d{4}[A-Z\d]{18}$/.test(value)) return { problem: "ibanInvalid" };
  const digits = (value.slice(4) + value.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(Number.parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n === 1n ? { value } : { problem: "ibanMistyped" };
};

export const shopName: Reader<string> = (input) => {
  const value = cleanLine(input);
  return new TextEncoder().encode(value).length > LONGEST_SHOP_NAME_BYTES ? { problem: "shopNameTooLong" } : { value };
};

const PERCENT_SIGN = /[%٪]/;

export const percentage: Reader<number> = (input) => {
  const hundredths = parseRiyals(input.replace(PERCENT_SIGN, ""));
  return hundredths === undefined || hundredths > 10_000 ? { problem: "percentInvalid" } : { value: hundredths / 100 };
};

/** `10%` is a percentage, and `50` is riyals. */
export const reduction: Reader<Reduction> = (input) => {
  const hundredths = parseRiyals(input.replace(PERCENT_SIGN, ""));
  if (!hundredths) return { problem: "reductionInvalid" };
  if (!PERCENT_SIGN.test(input)) return { value: { kind: "fixed", value: hundredths } };
  const isWhole = hundredths % 100 === 0 && hundredths <= 10_000;
  return isWhole ? { value: { kind: "percent", value: hundredths / 100 } } : { problem: "reductionInvalid" };
};

export const reductionText = ({ kind, value }: Reduction): string =>
  kind === "percent" ? `${value}%` : formatRiyals(value);

export const reductionAmount = ({ kind, value }: Reduction): Halalas | undefined =>
  kind === "fixed" ? value : undefined;

export const couponCode: Reader<string> = (input) => line(40)(normalizeCode(input));

/** `16:30`, as minutes from midnight. */
export const clockTime: Reader<number> = (input) => {
  const [, hours, minutes = "0"] = /^([01]?\d|2[0-3])(?::([0-5]\d))?$/.exec(toLatinDigits(cleanLine(input))) ?? [];
  return hours === undefined ? { problem: "timeInvalid" } : { value: Number(hours) * 60 + Number(minutes) };
};

export const pointText = ({ latitude, longitude }: Point): string => `${latitude}, ${longitude}`;

export const ownPath: Reader<string> = (input) => {
  const value = cleanLine(input);
  return value.length <= 300 && LOCAL_PATH.test(value) ? { value } : { problem: "pathInvalid" };
};

export const paleColour: Reader<string> = (input) => {
  const value = cleanLine(input).toLowerCase();
  const channels = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/.exec(value)?.slice(1) ?? [];
  const [red = 0, green = 0, blue = 0] = channels.map((digits) => Number.parseInt(digits, 16));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue >= LEAST_BRIGHTNESS ? { value } : { problem: "colourTooDark" };
};
