import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import path from "node:path";
import { LIMITS, MEGABYTE } from "~/domain/shared/limits";
import { ok, type Result, refuse } from "~/domain/shared/result";
import type { Zip } from "./zip.server";

/** Finds the content of the file that an `image` cell names. */
export type PictureFolder = (name: string) => Promise<Result<() => AsyncIterable<Buffer>>>;

const PICTURE_BYTES = LIMITS.pictureMegabytes * MEGABYTE;

/** A sheet that was uploaded alone has nothing beside it. */
export const noFolder: PictureFolder = async () => refuse("imageNeedsZip");

export function diskFolder(folder: string): PictureFolder {
  return withinFolder(async (name) => {
    const root = await realpath(folder);
    // macOS may store a name with its marks apart from its letters.
    const spellings = [name, name.normalize("NFD")].map((spelling) => realpath(path.join(root, spelling)));
    const file = await Promise.any(spellings).catch(() => undefined);
    if (!file) return refuse("imageMissing");
    // The name stays inside, but a symbolic link may still lead out.
    if (path.relative(root, file).split(path.sep)[0] === "..") return refuse("imageOutside");
    const found = await stat(file);
    if (!found.isFile()) return refuse("imageMissing");
    return found.size > PICTURE_BYTES ? refuse("pictureTooLarge") : ok(() => createReadStream(file));
  });
}

export function zipFolder({ files }: Zip, folder: string): PictureFolder {
  // The archive was most likely made where a name's case does not matter.
  const byLowerCase = new Map([...files].map(([name, file]) => [name.toLowerCase(), file]));
  return withinFolder(async (name) => {
    const fullName = path.posix.join(folder, name);
    const file = files.get(fullName) ?? byLowerCase.get(fullName.toLowerCase());
    if (!file) return refuse("imageMissing");
    return file.size > PICTURE_BYTES ? refuse("pictureTooLarge") : ok(file.read);
  });
}

function withinFolder(find: PictureFolder): PictureFolder {
  return async (name) => {
    const relative = path.posix.normalize(name.replaceAll("\\", "/"));
    const isElsewhere = /^(\/|\.\.(\/|$)|[a-z]+:)/i.test(relative);
    return isElsewhere ? refuse("imageOutside") : find(relative);
  };
}
