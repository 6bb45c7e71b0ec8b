import { setTimeout as sleep } from "node:timers/promises";
import { deliveryChoices, inDays, makeCustomer, makeOrder, makePlaces, update } from "../support/factories";
import { multipart } from "../support/send";
import { csv } from "../support/sheets";
import { Visitor } from "../support/visitor";
import { catalogue } from "./catalogue";
import { printTable, repeat } from "./report";
import { endlessOrders, longestPause, millisecondsOf, open, withShop } from "./shops";

const BOARD = 500;

/** The owner's heavy jobs, and how long each keeps everyone else waiting. */
export function measurePauses(template) {
  const known = {};
  const prepare = async () => {
    const [places, buyer] = [await makePlaces({ capacity: BOARD }), await makeCustomer()];
    const choices = await deliveryChoices(buyer, places, inDays(9));
    await update("addresses", choices.destination.addressId, { latitude: 18.2, longitude: 42.5 });
    known.ids = await repeat(BOARD, () => makeOrder(buyer, choices, 2, { personalization: { message: "مبروك" } }));
    Object.assign(known, { buyer, order: await endlessOrders() });
  };

  const measure = async (shop) => {
    const owner = new Visitor([shop.url]).holding({ cookie: template.staffCookie });
    const finished = async (path) => {
      while (/http-equiv="refresh"/.test((await owner.request(path)).text)) await sleep(500);
      return path;
    };
    const preview = async (rows) =>
      finished(await owner.submit("/admin/import", multipart({ sheet: Buffer.from(csv(catalogue(rows))) })));
    const pauseOf = (work) => longestPause(shop, work);

    const board = () => open(shop, `/admin?day=${inDays(9)}`, template.staffCookie);
    await repeat(3, board);
    const row = {
      "Board of 500": await pauseOf(board),
      "Printing 500": await pauseOf(() => open(shop, `/admin/print?orders=${known.ids}`, template.staffCookie)),
      "Preview of 50,000 rows": await pauseOf(() => preview(50_000)),
    };

    const job = await preview(10_000);
    const waits = [];
    let isImporting = true;
    const keepOrdering = async () => {
      while (isImporting) waits.push(await millisecondsOf(() => known.order(shop, known.buyer)));
    };
    const ordering = keepOrdering();
    row["Import of 10,000 rows"] = await pauseOf(async () => finished(await owner.submit(job, {})));
    isImporting = false;
    await ordering;
    if (!(await owner.request("/search?q=SKU-9998")).text.includes("Garden bouquet 9998"))
      throw new Error("The sheet was not imported");
    printTable([{ ...row, "An order's longest wait meanwhile": Math.max(...waits).toFixed(0) }]);
  };
  return withShop(template, measure, prepare);
}
