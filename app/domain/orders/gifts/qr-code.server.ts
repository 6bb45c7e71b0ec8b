import { encode } from "uqr";
import type { QrCode } from "./gift";

/** Scanners need four blank squares all round. */
const QUIET_ZONE = 4;

export function qrCodeOf(text: string): QrCode {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
