import { encode } from "uqr";
import type { QrCode } from "./gift";

/** Scanners need four blank squares all round. */
const QUIET_ZONE = 4;

export function qrCodeOf(text: string): QrCode {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  // One rectangle for each run of dark squares, since a day's printing holds a thousand codes.
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1H${index}`,
    ),
  );
  return { size, path: runs.join("") };
}
