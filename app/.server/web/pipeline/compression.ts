import { promisify } from "node:util";
import { type BrotliOptions, brotliCompress, constants, gzip } from "node:zlib";
import compression from "compression";
import type { RequestHandler } from "express";
import type { Encoding } from "./negotiation";

/** The default window is 4 MB, and is allocated for every answer. */
const brotliAt = (level: number, windowBits: number): BrotliOptions => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: level, [constants.BROTLI_PARAM_LGWIN]: windowBits },
});

/** For answers that are sent once. With any larger window, this level would allocate megabytes of tables. */
export const compressResponses: RequestHandler = compression({ brotli: brotliAt(7, 16) });

/** For a page that is kept. Brotli's last level would take three times as long, to save a hundredth. */
export async function compress(body: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === "br") return promisify(brotliCompress)(body, brotliAt(10, 17));
  return encoding === "gzip" ? promisify(gzip)(body, { level: 9 }) : body;
}
