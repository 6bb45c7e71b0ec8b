import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { ok, type Result, refuse } from "~/domain/shared/result";
import type { Zip } from "./zip.server";

/** Finds the content of the file that an `image` cell names. */
export type PictureFolder = (name: string) => Promise<Result<() => AsyncIterable<Buffer>>>;

/** A sheet that was uploaded alone has nothing beside it. */
export const noFolder: PictureFolder = async () => refuse("imageNeedsZip");

/** A name's case does not matter on Windows or macOS, and macOS may store its marks apart from its letters. */
const loosely = (name: string): string => name.normalize("NFC").toLowerCase();

export function diskFolder(folder: string): PictureFolder {
  const listings = new Map<string, Promise<Map<string, string>>>();
  async function findLoosely(parent: string, [part, ...rest]: string[]): Promise<string | undefined> {
    if (part === undefined) return realpath(parent).catch(() => undefined);
    const listing =
      listings.get(parent) ??
      readdir(parent).then(
        (names) =>
          new Map([
            ...names.map((name) => [loosely(name), name] as const),
            ...names.map((name) => [name, name] as const),
          ]),
        () => new Map<string, string>(),
      );
    listings.set(parent, listing);
    const stored = (await listing).get(part) ?? (await listing).get(loosely(part));
    return stored && findLoosely(path.join(parent, stored), rest);
  }

  return withinFolder(async (name) => {
    const root = await realpath(folder);
    const file = await findLoosely(root, name.split("/"));
    if (!file) return refuse("imageMissing");
    // The name stays inside, but a symbolic link may still lead out.
    if (path.relative(root, file).split(path.sep)[0] === "..") return refuse("imageOutside");
    const found = await stat(file);
    if (!found.isFile()) return refuse("imageMissing");
    return found.size > PICTURE_BYTES ? refuse("pictureTooLarge") : ok(() => createReadStream(file));
  });
}

export function zipFolder({ files, hasUnreadableNames }: Zip, folder: string): PictureFolder {
  const byLowerCase = new Map([...files].map(([name, file]) => [loosely(name), file]));
  return withinFolder(async (name) => {
    const fullName = path.posix.join(folder, name);
    const file = files.get(fullName) ?? byLowerCase.get(loosely(fullName));
    if (!file) return refuse(hasUnreadableNames && /[^ -~]/.test(fullName) ? "imageNamesUnreadable" : "imageMissing");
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
