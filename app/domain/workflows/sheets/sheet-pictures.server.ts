import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import { contentOf, fileStore } from "~/.server/platform/adapters/files";
import { cleanPicture } from "~/domain/media/clean-picture.server";
import { isPictureUrl, type PictureKey, parsePictureName } from "~/domain/media/pictures";
import { originalOf } from "~/domain/media/pictures.server";
import { groupBy, pacedFlatMap } from "~/domain/shared/batches";
import { ok, type Result, refuse } from "~/domain/shared/result";
import { unmarkPicture } from "../unused-pictures.server";
import type { PictureFolder } from "./files/picture-folders.server";
import type { Scratch } from "./files/scratch.server";
import type { SheetProblem } from "./problems";
import type { ProductRow } from "./product-rows";
import type { Progress } from "./report";

export interface SheetPictures {
  /** By the name that a cell gives it. */
  keys: Map<string, PictureKey>;
  /** The cleaned files of those that the shop does not have yet. */
  fresh: Map<PictureKey, string>;
  problems: SheetProblem[];
  notices: SheetProblem[];
}

/** Checks and cleans every file that the rows name, and stores none. */
export async function checkPictures(
  rows: ProductRow[],
  folder: PictureFolder,
  scratch: Scratch,
  onProgress: (progress: Progress) => void,
): Promise<SheetPictures> {
  const pictures: SheetPictures = { keys: new Map(), fresh: new Map(), problems: [], notices: [] };
  const named = await pacedFlatMap(rows, ({ number, values }) =>
    [...(values.image ?? []), values.option_image ?? ""].map((name) => ({ number, name })),
  );
  const rowsByName = groupBy(
    named.filter(({ name }) => name && !isPictureUrl(name)),
    ({ name }) => name,
  );
  let done = 0;

  async function prepare(name: string): Promise<Result<PictureKey>> {
    // The export names each picture by its address in the shop.
    const exported = parsePictureName(/^\/pictures\/(.+)/.exec(name)?.[1] ?? "")?.key;
    if (exported) return (await holdStored(exported)) ? ok(exported) : refuse("imageFromElsewhere");

    const found = await folder(name);
    if (!found.ok) return found;
    const content = await buffer(found.value());
    // A key made from the content lets a repeated import find its pictures unchanged, without decoding them.
    const key = createHash("sha256").update(content).digest("hex").slice(0, 20);
    if (pictures.fresh.has(key) || (await holdStored(key))) return ok(key);
    const cleaned = await scratch.briefly([content], (path) => cleanPicture({ path }));
    if (!cleaned.ok) return cleaned;
    pictures.fresh.set(key, await scratch.save([cleaned.value]));
    return ok(key);
  }

  const queue = pLimit(2);
  const checks = [...rowsByName].map(([name, [first]]) =>
    queue(async () => {
      const prepared = await prepare(name);
      onProgress({ stage: "pictures", done: ++done, total: rowsByName.size });
      if (prepared.ok) return void pictures.keys.set(name, prepared.value);
      const list = prepared.code === "imageFromElsewhere" ? pictures.notices : pictures.problems;
      list.push({ code: prepared.code, row: first?.number, column: "image", value: name });
    }),
  );
  await Promise.all(checks).finally(queue.clearQueue);
  return pictures;
}

/** Whether the shop has the picture. One that had fallen out of use is then safe from the sweep while the import runs. */
export async function holdStored(key: PictureKey): Promise<boolean> {
  await unmarkPicture(key);
  return (await fileStore().size(originalOf(key))) !== undefined;
}

export async function storePictures({ fresh }: SheetPictures): Promise<void> {
  for (const [key, file] of fresh) await fileStore().write(originalOf(key), await contentOf(file));
}
