import { readdirSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { fileStore } from "~/.server/platform/adapters/files";
import { config } from "~/.server/platform/config";
import { confirmImport, findImportJob, previewUpload } from "~/domain/workflows/sheets/import-jobs.server";
import { sweepImportJobs } from "~/domain/workflows/sheets/job-folders.server";
import { setClock, withFreshDatabase } from "../support/database";
import { must, rowsOf, updateVariant } from "../support/factories";
import { asUpload } from "../support/files";
import { sheetOf } from "../support/sheets";

withFreshDatabase();
afterEach(() => vi.restoreAllMocks());

async function ended(id) {
  await expect.poll(async () => (await findImportJob(id)).state, { timeout: 30_000 }).not.toBe("working");
  return findImportJob(id);
}

async function previewed(content) {
  const id = must(await previewUpload(asUpload(content)));
  await ended(id);
  return id;
}

test("an upload is imported once, and only when it is confirmed", async () => {
  const id = await previewed(sheetOf({ stock: "5" }));
  expect(await findImportJob(id)).toMatchObject({ step: "preview", result: { value: { created: 1 } } });
  expect(await rowsOf("products")).toEqual([]);

  must(await confirmImport(id));
  expect(await ended(id)).toMatchObject({ step: "import", result: { value: { created: 1 } } });

  await updateVariant(1, { stock: 4 });
  must(await confirmImport(id));
  expect(await rowsOf("variants")).toMatchObject([{ stock: 4 }]);
});

test("what sells between the preview and the confirmation stays sold, unless the sheet changed that stock", async () => {
  const stockAfter = async (stock) => {
    const id = await previewed(sheetOf({ stock }));
    for (const product of await rowsOf("products")) await updateVariant(product.id, { stock: 0 });
    must(await confirmImport(id));
    await ended(id);
    return (await rowsOf("variants"))[0].stock;
  };
  expect([await stockAfter("5"), await stockAfter("5"), await stockAfter("9")]).toEqual([5, 0, 9]);
});

test("a refused preview cannot be confirmed", async () => {
  const id = await previewed(sheetOf({ price: "abc" }));
  await confirmImport(id);
  expect(await findImportJob(id)).toMatchObject({ step: "preview", result: { ok: false, count: 1 } });
});

test("a slow job outlives its request, and counts as interrupted once it falls silent", async () => {
  const store = fileStore();
  const read = store.read;
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(store, "read").mockImplementation((key) =>
    key.endsWith("sheet") ? released.then(() => read(key)) : read(key),
  );

  const id = must(await previewUpload(asUpload(sheetOf({}))));
  expect(await findImportJob(id)).toMatchObject({ state: "working" });

  // With its heartbeats lost, it is as if its process had died.
  const heartbeats = vi.spyOn(store, "write").mockResolvedValue();
  setClock(Date.now() + 5 * 60_000);
  expect(await findImportJob(id)).toMatchObject({ state: "interrupted" });

  vi.useRealTimers();
  heartbeats.mockRestore();
  release();
  expect(await ended(id)).toMatchObject({ state: "finished" });
});

test("an upload expires, and is then swept", async () => {
  const files = () => readdirSync(path.join(config().DATA_DIR, "files/imports"));
  setClock("2027-03-01T10:59:00Z");
  const id = await previewed(sheetOf({}));

  for (const time of ["10:59", "11:59", "12:59"]) {
    setClock(`2027-03-01T${time}:00Z`);
    await sweepImportJobs();
    expect(await findImportJob(id)).toMatchObject({ step: "preview" });
  }
  expect(await confirmImport(id)).toMatchObject({ code: "importExpired" });

  setClock("2027-03-01T13:00:00Z");
  await sweepImportJobs();
  expect([await findImportJob(id), await findImportJob("../../shop.sqlite"), files()]).toEqual([
    undefined,
    undefined,
    [],
  ]);
});
