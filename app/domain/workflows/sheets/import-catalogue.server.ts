import { transaction } from "~/.server/platform/db/database";
import type { PictureKey } from "~/domain/media/pictures";
import { inBatches } from "~/domain/shared/batches";
import { openSheet } from "./files/open-sheet.server";
import { diskFolder, noFolder } from "./files/picture-folders.server";
import { type Scratch, withScratch } from "./files/scratch.server";
import { readGrid } from "./grid";
import type { ImportChoices } from "./import-job";
import { LAYOUTS, PLATFORMS } from "./layouts.server";
import type { Plan } from "./plan";
import { type Catalogue, planImport } from "./plan";
import { toSheetRows } from "./platforms/to-rows.server";
import { acceptSheet, refuseSheet, type SheetResult, UnreadableSheet } from "./problems";
import type { ProductRow } from "./product-rows";
import { readProductRows } from "./product-rows";
import { type ImportReport, type Progress, reportOf } from "./report";
import { checkPictures, storePictures } from "./sheet-pictures.server";
import type { StoredProduct } from "./sheet-product";
import type { ImportedProduct } from "./stored-catalogue.server";
import {
  idsBySku,
  idsOf,
  importedBySku,
  loadCollections,
  loadProducts,
  lockForImport,
} from "./stored-catalogue.server";
import { writePlan } from "./write-plan.server";

export interface ImportOptions extends ImportChoices {
  /** Where a sheet that is not in a ZIP has its pictures. */
  pictureFolder?: string;
  /** Checks everything and reports, but changes nothing. */
  dryRun?: boolean;
  onProgress?: (progress: Progress) => void;
  /** In a dry run, is told the SKUs whose stock the sheet leaves as it is. */
  onSameStock?: (skus: string[]) => Promise<void>;
  /** Those SKUs, from the preview. Their stock is left alone, so that what has sold since stays sold. */
  keepStockOf?: Set<string>;
}

/** Creates and updates products from a CSV, an XLSX or a ZIP of one with its pictures. A refusal changes nothing. */
export async function importCatalogue(file: string, options: ImportOptions = {}): Promise<SheetResult<ImportReport>> {
  try {
    return await withScratch((scratch) => runImport(file, options, scratch));
  } catch (error) {
    if (error instanceof UnreadableSheet) return refuseSheet([error.problem]);
    throw error;
  }
}

async function runImport(file: string, options: ImportOptions, scratch: Scratch): Promise<SheetResult<ImportReport>> {
  const { pictureFolder, dryRun, skipBadRows, onProgress = () => undefined } = options;
  const sheet = await openSheet(file, scratch);
  const grid = await readGrid(sheet.tables, LAYOUTS, (done) => onProgress({ stage: "reading", done }));
  const isWholeFileAtFault = grid.problems.some(({ code }) => code === "sheetColumnRepeated" || code === "sheetMerged");
  const platform = PLATFORMS.find((known) => known === grid.layout);
  const imported = platform ? await importedBySku() : new Map<string, ImportedProduct>();
  const rows = await readProductRows(
    platform ? await toSheetRows(platform.platform, platform.read(grid.rows, grid), imported, grid) : grid.rows,
    grid,
  );
  for (const { values } of rows) {
    if (options.keepStockOf?.has(values.sku)) values.stock = undefined;
    if (options.skipPictures) [values.image, values.option_image] = [undefined, undefined];
  }

  const folder = sheet.pictures ?? (pictureFolder === undefined ? noFolder : diskFolder(pictureFolder));
  const pictures = await checkPictures(rows, folder, scratch, onProgress);
  const remarks = {
    problems: [...grid.problems, ...pictures.problems],
    notices: [...grid.notices, ...pictures.notices],
  };
  const canSkip = rows.length > 0 && !isWholeFileAtFault;
  if (remarks.problems.length > 0 && !(skipBadRows && canSkip)) return refuseSheet(remarks.problems, canSkip);

  const skus = new Set(rows.flatMap(({ values }) => [values.sku, values.parent_sku ?? values.sku]));
  const sources = new Set(rows.map(({ product }) => product?.source));
  for (const [sku, { source }] of imported) if (sources.has(source)) skus.add(sku);
  const planFor = async (shop: Catalogue): Promise<SheetResult<Plan>> => {
    const plan = await (skipBadRows ? planSoundRows : planImport)(rows, shop, pictures.keys);
    return plan.problems.length > 0 && !skipBadRows ? refuseSheet(plan.problems, true) : acceptSheet(plan);
  };
  const report = (plan: Plan): SheetResult<ImportReport> => acceptSheet(reportOf(plan, platform?.platform, remarks));

  // Pictures are stored before the transaction, so first make sure that the rows will be accepted.
  if (dryRun || pictures.fresh.size > 0) {
    const shop = await loadCatalogue(skus);
    const preview = await planFor(shop);
    if (!preview.ok) return preview;
    await options.onSameStock?.(
      rows
        .map(({ values }) => values)
        .filter(({ sku, stock }) =>
          shop.products.get(sku)?.variants.some((stored) => stored.sku.toUpperCase() === sku && stored.stock === stock),
        )
        .map(({ sku }) => sku),
    );
    if (dryRun) return report(preview.value);
    await storePictures(pictures);
  }

  return transaction(async () => {
    await lockForImport(skus);
    const plan = await planFor(await loadCatalogue(skus));
    if (!plan.ok) return plan;
    await writePlan(plan.value, onProgress);
    return report(plan.value);
  });
}

/** Plans again without the rows at fault, whose own variants may then be at fault too. */
async function planSoundRows(rows: ProductRow[], shop: Catalogue, pictures: Map<string, PictureKey>): Promise<Plan> {
  const plan = await planImport(rows, shop, pictures);
  if (plan.problems.length === 0) return plan;
  const faulty = new Set(plan.problems.map(({ row }) => row));
  const rest = await planSoundRows(
    rows.filter(({ number }) => !faulty.has(number)),
    shop,
    pictures,
  );
  return { ...rest, problems: [...plan.problems, ...rest.problems] };
}

async function loadCatalogue(skus: Set<string>): Promise<Catalogue> {
  const known = await idsBySku();
  const products = new Map<string, StoredProduct>();
  for (const ids of inBatches(idsOf(skus, known))) {
    for (const product of await loadProducts(ids))
      for (const { sku } of product.variants) products.set(sku.toUpperCase(), product);
  }
  return {
    skus: [...known.keys()],
    products,
    categories: await loadCollections("categories"),
    occasions: await loadCollections("occasions"),
  };
}
