import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { MEGABYTE } from "~/domain/shared/limits";
import { SHEET_LIMITS } from "../limits";
import { UnreadableSheet } from "../problems";
import type { Table } from "../table";
import { openCsv } from "./csv.server";
import { type PictureFolder, zipFolder } from "./picture-folders.server";
import type { Scratch } from "./scratch.server";
import { isWorkbook, openWorkbook } from "./workbook.server";
import { openZip, type Zip, type ZippedFile } from "./zip.server";

// A general detector would take a title such as "BMW gifts" for a bitmap, so only these first bytes are known.
const ZIP = /^504b0(304|506)/;
/** The old XLS, and an XLSX with a password. */
const COMPOUND_FILE = /^d0cf11e0/;
/** PDF, PNG, JPEG, RAR, 7z and gzip. */
const NOT_A_SHEET = /^(25504446|89504e47|ffd8ff|526172211a|377abcaf|1f8b)/;

/** A sheet in an archive, but not macOS's shadow of one or the lock file that Excel keeps beside it. */
const ZIPPED_SHEET = /^(?!__MACOSX\/)(.*\/)?(?!\.|~\$)[^/]+\.(csv|tsv|xlsx)$/i;

export interface OpenSheet {
  tables: Table[];
  /** Present when the file is a ZIP of a sheet with its pictures. */
  pictures?: PictureFolder;
}

/** Opens a CSV, an XLSX or a ZIP that holds one, going by its content and never by its name. */
export async function openSheet(file: string, scratch: Scratch): Promise<OpenSheet> {
  const opened = await openFile(file, scratch);
  if (Array.isArray(opened)) return { tables: opened };

  const [name, sheet] = onlySheet(opened);
  checkSize(sheet.size, SHEET_LIMITS.sheetMegabytes);
  const tables = await openFile(await scratch.save(sheet.read()), scratch);
  if (!Array.isArray(tables)) throw new UnreadableSheet("sheetFormat");
  return { tables, pictures: zipFolder(opened, path.posix.dirname(name)) };
}

/** A sheet's tables, or an archive that is not itself a workbook. */
async function openFile(file: string, scratch: Scratch): Promise<Table[] | Zip> {
  const { size } = await stat(file);
  if (size === 0) throw new UnreadableSheet("fileEmpty");
  const firstBytes = await buffer(createReadStream(file, { end: 7 }));
  const signature = firstBytes.toString("hex");

  if (ZIP.test(signature)) {
    checkSize(size, SHEET_LIMITS.zipMegabytes);
    const zip = await openZip(file);
    scratch.atEnd(zip.close);
    return isWorkbook(zip) ? openWorkbook(zip) : zip;
  }

  if (COMPOUND_FILE.test(signature)) throw new UnreadableSheet("sheetLocked");
  if (NOT_A_SHEET.test(signature)) throw new UnreadableSheet("sheetFormat");
  checkSize(size, SHEET_LIMITS.sheetMegabytes);
  return [await openCsv(file, firstBytes)];
}

function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE) throw new UnreadableSheet("sheetTooLarge", { max: megabytes });
}

function onlySheet({ files }: Zip): [name: string, file: ZippedFile] {
  const sheets = [...files].filter(([name]) => ZIPPED_SHEET.test(name));
  const [sheet, second] = sheets;
  if (!sheet) throw new UnreadableSheet("sheetFormat");
  if (second) throw new UnreadableSheet("zipSeveralSheets", { other: `${sheet[0]}, ${second[0]}` });
  return sheet;
}
