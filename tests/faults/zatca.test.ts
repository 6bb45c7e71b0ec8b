import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { rowsOf } from "../support/factories";
import { startFatoora } from "../support/zatca/fatoora";
import { onboardWith, wholeChain } from "../support/zatca/scene";
import { emptyPlace, reach, startInstance } from "./support/services";
import { startTrading } from "./support/trade";

test("two instances that are killed under load leave one whole chain, and every document reported", async () => {
  const fatoora = await startFatoora();
  onTestFinished(fatoora.stop);
  const place = { ...(await emptyPlace("PostgreSQL")), ...fatoora.environment };
  const pair = [await startInstance({ ...place, DEMO: "1" }), await startInstance({ ...place, DEMO: "1" })];
  await reach(place);
  await onboardWith(fatoora);
  const earlier = (await rowsOf("invoices")).length;
  const trades = [await startTrading(pair[0].url), await startTrading(pair[1].url)];
  for (const { stop } of trades) onTestFinished(stop);

  for (let kill = 0; kill < 12; kill++) {
    await Promise.all(trades.map((trade) => trade.more(9)));
    await sleep((kill * 7) % 23);
    fatoora.upset(/reporting/, kill % 2 ? { status: 503 } : { takesEffect: true });
    await Promise.all((kill % 3 === 2 ? pair : [pair[kill % 3]]).map((shop) => shop.restart("SIGKILL")));
  }
  await Promise.all(trades.map((trade) => trade.stop()));

  const states = async () => new Set((await rowsOf("zatcaDocuments")).map(({ state }) => state));
  await expect.poll(states, { timeout: 120_000, interval: 500 }).toEqual(new Set(["accepted"]));
  const chain = await wholeChain();
  const numbers = (documents) => documents.map(({ number }) => number).sort();
  expect(numbers(chain)).toEqual(numbers((await rowsOf("invoices")).sort((a, b) => a.id - b.id).slice(earlier)));
  expect(new Set(fatoora.documents.keys())).toEqual(new Set(chain.map(({ hash }) => hash)));
  expect(chain.length).toBeGreaterThan(40);
  console.log({ documents: chain.length, calls: fatoora.callsTo(/reporting/).length });
});
