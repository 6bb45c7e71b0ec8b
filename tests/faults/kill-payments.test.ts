import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { byOrder } from "~/domain/shared/batches";
import { inDays, makeCustomer, makePlaces, makeSampleProduct, rowsOf } from "../support/factories";
import { startMoyasar } from "../support/gateways/moyasar";
import { startFatoora } from "../support/zatca/fatoora";
import { onboardWith, wholeChain } from "../support/zatca/scene";
import { ENGINES, emptyPlace, reach, startInstance } from "./support/services";

const KILLS = Number(process.env.KILLS ?? 20);
const BUYERS = 3;

/** Orders by card, pays at the gateway and comes back, and cancels every other order. It repeats a request that got no answer. */
function startCardBuyer(url, buyer, order, moyasar, trade) {
  const headers = { authorization: `Bearer ${buyer.token}`, "content-type": "application/json" };
  const insist = async (address, init = {}) => {
    for (;;) {
      const answer = await fetch(address, { redirect: "manual", ...init })
        .then(async (response) => ({ response, text: await response.text() }))
        .catch(() => sleep(50));
      if (answer) return answer;
    }
  };

  return (async () => {
    while (trade.isOpen) {
      const { text } = await insist(`${url}/api/orders`, {
        method: "POST",
        body: JSON.stringify(order),
        headers: { ...headers, "idempotency-key": randomUUID() },
      });
      const { id, payment_url: paymentUrl } = JSON.parse(text).data;
      const hosted = /hosted\/([\w-]+)/.exec((await insist(paymentUrl)).response.headers.get("location"));
      // A kill can leave a payment half opened. Its buyer then leaves the order unpaid.
      if (!hosted) continue;
      const back = moyasar.pay(hosted[1]);
      trade.paid.set(id, hosted[1]);
      // Some close the tab, and the shop has to find out for itself.
      if (id % 5 !== 0) await insist(back);
      if (id % 2 === 1) continue;
      const cancelled = await insist(`${url}/api/orders/${id}/cancel`, { method: "POST", headers });
      expect(cancelled.response.status, cancelled.text).toBe(200);
      trade.cancelled.add(id);
    }
  })();
}

/** What a dead process had claimed is taken up a minute or two later. This brings that moment forward. */
const hurry = (orderIds) =>
  transaction(async () => {
    const now = instant();
    if (orderIds.length > 0)
      await db()
        .updateTable("payments")
        .set({ dueAt: now, claimedUntil: now })
        .where("orderId", "in", orderIds)
        .where("dueAt", "is not", null)
        .execute();
    await db().updateTable("zatcaDocuments").set({ dueAt: now }).where("dueAt", ">", now).execute();
  });

test.each(ENGINES)(
  `on %s, ${KILLS} kills during card payments, refunds and reporting lose no money and no document`,
  { timeout: 400_000 + KILLS * 10_000 },
  async (engine) => {
    const [moyasar, fatoora] = [await startMoyasar(), await startFatoora()];
    for (const { stop } of [moyasar, fatoora]) onTestFinished(stop);
    const place = { ...(await emptyPlace(engine)), ...moyasar.environment, ...fatoora.environment };
    const shop = await startInstance({ ...place, DEMO: "1" });
    await reach(place);
    await onboardWith(fatoora);

    const { branchId, branchSlotId } = await makePlaces({ capacity: 1_000_000 });
    const order = {
      items: [{ product_id: await makeSampleProduct(), quantity: 1 }],
      payment_method: "card",
      delivery_type: "pickup",
      branch_id: branchId,
      slot_id: branchSlotId,
      delivery_date: inDays(2),
    };
    const trade = { isOpen: true, paid: new Map(), cancelled: new Set() };
    const buyers = [];
    while (buyers.length < BUYERS) buyers.push(startCardBuyer(shop.url, await makeCustomer(), order, moyasar, trade));

    for (let kill = 0; kill < KILLS; kill++) {
      const wanted = trade.paid.size + BUYERS;
      while (trade.paid.size < wanted) await Promise.race([sleep(5), ...buyers]);
      await sleep((kill * 7) % 53);
      await shop.restart("SIGKILL");
    }
    trade.isOpen = false;
    await Promise.all(buyers);

    const unsettled = async () => {
      const documents = byOrder(
        (await rowsOf("invoices")).map(({ orderId, contents }) => ({ ...JSON.parse(contents), orderId })),
      );
      const billed = (id) => documents(id).reduce((sum, { credits, total }) => sum + (credits ? -total : total), 0);
      const wrong = [...trade.paid]
        .map(([id, gatewayId]) => ({
          id,
          due: trade.cancelled.has(id) ? 0 : 10_000,
          kept: moyasar.kept(gatewayId),
          billed: billed(id),
        }))
        .filter(({ due, kept, billed }) => kept !== due || billed !== due);
      const unreported = (await rowsOf("zatcaDocuments")).filter(({ state }) => state !== "accepted");
      await hurry(wrong.map(({ id }) => id));
      return { wrong, unreported: unreported.map(({ number }) => number) };
    };
    await expect.poll(unsettled, { timeout: 120_000, interval: 2000 }).toEqual({ wrong: [], unreported: [] });

    const chain = await wholeChain();
    expect(new Set(fatoora.documents.keys())).toEqual(new Set(chain.map(({ hash }) => hash)));
    expect(trade.cancelled.size).toBeGreaterThan(0);
    console.log(engine, { paid: trade.paid.size, refunded: trade.cancelled.size, documents: chain.length });
  },
);
