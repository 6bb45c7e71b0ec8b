import { createHash } from "node:crypto";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { rowsOf } from "../support/factories";
import { plainPicture } from "../support/files";
import { multipart } from "../support/send";
import { runCommand } from "../support/shop-process";
import { VISITOR_PASSWORD, Visitor } from "../support/visitor";
import { ENGINES, emptyPlace, reach, startInstance, testFolder, withS3 } from "./support/services";
import { expectBooksToAddUp, startTrading } from "./support/trade";
import { videoOf } from "./support/uploads";

const s3 = withS3();
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** As a shop would have them: SQLite with a folder, and PostgreSQL with a bucket. */
const newPlace = async (engine) => ({
  ...(await emptyPlace(engine)),
  ...(engine === "PostgreSQL" && (await s3.newBucket())),
});

/** Columns are sorted, since a migration can leave them in another order on each engine. */
async function everyRow() {
  const tables = (await db().introspection.getTables()).map(({ name }) => name).sort();
  const rows = {};
  for (const table of tables)
    rows[table] = (await rowsOf(table)).map((row) => JSON.stringify(row, Object.keys(row).sort())).sort();
  return rows;
}

test.each(ENGINES)("a backup of %s taken under load restores on both engines", async (engine) => {
  const source = await newPlace(engine);
  const shop = await startInstance({ ...source, DEMO: "1" });
  await reach(source);
  const noura = await new Visitor([shop.url]).register();
  const video = videoOf(12);
  await noura.submit("/products/2", multipart({ quantity: "1", video, cardPicture: await plainPicture() }));
  const orderPage = `/order/${await noura.confirm(await noura.review())}`;
  const files = [
    ...new Set((await noura.request(orderPage)).text.match(/\/(files\/[\w-]{32}(\/thumbnail)?|pictures\/[\w.-]+)/g)),
  ];
  const digestsOf = (visitor) => Promise.all(files.map(async (file) => digest((await visitor.request(file)).bytes)));
  const original = await digestsOf(noura);
  expect(original).toContain(digest(video));

  const trade = await startTrading(shop.url);
  onTestFinished(trade.stop);
  await trade.more(60);
  const before = { ...trade, orders: new Map(trade.orders), paid: [...trade.paid], cancelled: [...trade.cancelled] };
  const file = path.join(testFolder(), "shop.tar.gz");
  expect(await runCommand(["backup", file], source)).toMatchObject({ status: 0, stderr: "" });
  const placedMeanwhile = trade.orders.size - before.orders.size;
  expect(placedMeanwhile).toBeGreaterThan(0);
  await trade.stop();
  await shop.stop();

  const restoredRows = [];
  for (const target of ENGINES) {
    const place = await newPlace(target);
    expect(await runCommand(["restore", file], place)).toMatchObject({ status: 0, stderr: "" });
    await reach(place);
    restoredRows.push(await everyRow());
    console.log(`${engine} to ${target}`, { placedMeanwhile, ...(await expectBooksToAddUp(before)) });

    const restored = await startInstance(place);
    const again = new Visitor([restored.url]);
    await again.submit("/login", { phone: noura.phone, password: VISITOR_PASSWORD });
    expect(await digestsOf(again)).toEqual(original);
    // New rows take new ids.
    expect(await new Visitor([restored.url]).buySomething()).toBeGreaterThan(Math.max(...before.orders.keys()));
    await restored.stop();

    expect((await runCommand(["restore", file, "--overwrite"], place)).status).toBe(0);
    expect(await everyRow()).toEqual(restoredRows.at(-1));
  }
  expect(restoredRows[1]).toEqual(restoredRows[0]);
});
