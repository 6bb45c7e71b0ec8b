import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { MEGABYTE } from "~/domain/shared/limits";
import { SHEET_LIMITS } from "../limits";
import { UnreadableSheet } from "../problems";

/** Real sheets shrink by less than this, and a file made to fill memory shrinks by about a thousand. */
const MOST_COMPRESSION = 250;

export interface ZippedFile {
  /** Unpacked. Reading fails if the content turns out longer. */
  size: number;
  read(): AsyncIterable<Buffer>;
}

/** Names are only ever looked up. Nothing is written under one. */
export interface Zip {
  files: Map<string, ZippedFile>;
  /** Some name is in a code page, and the file does not say which. */
  hasUnreadableNames: boolean;
  close(): void;
}

export async function openZip(file: string): Promise<Zip> {
  const zip = await yauzl.openPromise(file, { autoClose: false, decodeStrings: false }).catch(damaged);
  try {
    if (zip.entryCount > SHEET_LIMITS.zipFiles)
      throw new UnreadableSheet("zipTooManyFiles", { max: SHEET_LIMITS.zipFiles });
    const files = new Map<string, ZippedFile>();
    let hasUnreadableNames = false;
    for await (const entry of zip.eachEntry()) {
      hasUnreadableNames ||= !isUtf8(entry.fileNameRaw);
      files.set(nameOf(entry), { size: entry.uncompressedSize, read: () => unpack(zip, entry) });
    }
    return { files, hasUnreadableNames, close: () => zip.close() };
  } catch (error) {
    zip.close();
    return damaged(error);
  }
}

/** macOS writes names in UTF-8 without saying so, and with their marks apart from their letters. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const name = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return name.replaceAll("\\", "/").normalize("NFC");
}

async function* unpack(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableSheet("sheetLocked");
  if (entry.uncompressedSize > 10 * MEGABYTE + entry.compressedSize * MOST_COMPRESSION) {
    throw new UnreadableSheet("sheetUnpacksTooLarge");
  }
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    damaged(error);
  }
  if (checksum !== entry.crc32) throw new UnreadableSheet("sheetDamaged");
}

/** A failed system call is our fault; anything else that stops the unpacking is the file's. */
function damaged(error: unknown): never {
  const isOurs = error instanceof UnreadableSheet || (error instanceof Error && "syscall" in error);
  throw isOurs ? error : new UnreadableSheet("sheetDamaged");
}
