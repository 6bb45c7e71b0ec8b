import { transaction } from "~/.server/platform/db/database";
import { inBatches } from "~/domain/shared/batches";
import { openSheet } from "./files/open-sheet.server";
import { diskFolder, noFolder } from "./files/picture-folders.server";
import { type Scratch, withScratch } from "./files/scratch.server";
import { readGrid } from "./grid";
import { type Catalogue, planImport } from "./plan";
import { acceptSheet, refuseSheet, type SheetResult, UnreadableSheet } from "./problems";
import { readProductRows } from "./product-rows";
import { type ImportReport, type Progress, reportOf } from "./report";
import { checkPictures, storePictures } from "./sheet-pictures.server";
import type { StoredProduct } from "./sheet-product";
import { idsBySku, idsOf, loadCollections, loadProducts, lockForImport } from "./stored-catalogue.server";
import { writePlan } from "./write-plan.server";

export interface ImportOptions {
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
  const { pictureFolder, dryRun, onProgress = () => undefined } = options;
  const sheet = await openSheet(file, scratch);
  const grid = await readGrid(sheet.tables, (done) => onProgress({ stage: "reading", done }));
  const { rows, problems } = readProductRows(grid);

  for (const { values } of rows) if (options.keepStockOf?.has(values.sku)) values.stock = undefined;

  const folder = sheet.pictures ?? (pictureFolder === undefined ? noFolder : diskFolder(pictureFolder));
  const pictures = await checkPictures(rows, folder, scratch, onProgress);
  if (problems.length + pictures.problems.length > 0) return refuseSheet([...problems, ...pictures.problems]);

  const skus = new Set(rows.map(({ values }) => values.sku));
  const notices = [...grid.notices, ...pictures.notices];
  // Pictures are stored before the transaction, so first make sure that the rows will be accepted.
  if (dryRun || pictures.fresh.size > 0) {
    const shop = await loadCatalogue(skus);
    const preview = planImport(rows, shop, pictures.keys);
    if (!preview.ok) return preview;
    const sameStock = rows.filter(
      ({ values }) => values.stock !== undefined && shop.products.get(values.sku)?.stock === values.stock,
    );
    await options.onSameStock?.(sameStock.map(({ values }) => values.sku));
    if (dryRun) return acceptSheet(reportOf(preview.value, notices));
    await storePictures(pictures);
  }

  return transaction(async () => {
    await lockForImport(skus);
    const plan = planImport(rows, await loadCatalogue(skus), pictures.keys);
    if (!plan.ok) return plan;
    await writePlan(plan.value, onProgress);
    return acceptSheet(reportOf(plan.value, notices));
  });
}

async function loadCatalogue(skus: Set<string>): Promise<Catalogue> {
  const known = await idsBySku();
  const products = new Map<string, StoredProduct>();
  for (const ids of inBatches(idsOf(skus, known))) {
    for (const product of await loadProducts(ids)) products.set(product.sku.toUpperCase(), product);
  }
  return {
    skus: [...known.keys()],
    products,
    categories: await loadCollections("categories"),
    occasions: await loadCollections("occasions"),
  };
}
