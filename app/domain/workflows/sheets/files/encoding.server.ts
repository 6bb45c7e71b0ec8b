import { createReadStream } from "node:fs";
import { UnreadableSheet } from "../problems";

/** What Excel's plain "CSV" is on an Arabic Windows. */
const LEGACY_ARABIC = "windows-1256";

/** Any bytes decode as Windows-1256, but another code page's come out as Arabic letters jumbled with Latin ones. */
const JUMBLED = /[ء-ي][à-ü]|[à-ü][ء-ي]|[a-z][ء-ي][a-z]/;

/** The encoding of a text file, going by its bytes. */
export async function detectEncoding(file: string, [first, second]: Buffer): Promise<string> {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if (await isUtf8(file)) return "utf-8";
  for await (const text of decodeFile(file, LEGACY_ARABIC)) {
    if (JUMBLED.test(text)) throw new UnreadableSheet("sheetEncoding");
  }
  return LEGACY_ARABIC;
}

async function isUtf8(file: string): Promise<boolean> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of createReadStream(file)) decoder.decode(chunk, { stream: true });
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** Text in chunks, less any byte-order mark. */
export async function* decode(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export function decodeFile(file: string, encoding: string): AsyncGenerator<string> {
  return decode(createReadStream(file), encoding);
}
