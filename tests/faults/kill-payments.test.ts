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

const KILLS = Number(process.env.KILLS ?? 5);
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
      if (id % 2 === 0 && (await insist(`${url}/api/orders/${id}/cancel`, { method: "POST", headers })).response.ok)
        trade.cancelled.add(id);
    }
  })();
}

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

    // What a dead process had claimed is taken up a minute or two later. This brings that moment forward.
    const differences = async () => {
      await transaction(async () => {
        await db()
          .updateTable("payments")
          .set({ claimedUntil: instant() })
          .where("claimedUntil", "<", instant(1.9))
          .execute();
        for (const table of ["payments", "zatcaDocuments"])
          await db().updateTable(table).set({ dueAt: instant() }).where("dueAt", ">", instant()).execute();
      });
      const documents = byOrder(await rowsOf("invoices"));
      const billed = (id) =>
        documents(id).reduce((sum, { number, total }) => sum + (number.startsWith("INV") ? total : -total), 0);
      return [
        ...[...trade.paid].filter(([id, gatewayId]) =>
          [moyasar.kept(gatewayId), billed(id)].some((amount) => amount !== (trade.cancelled.has(id) ? 0 : 10_000)),
        ),
        ...(await rowsOf("zatcaDocuments"))
          .filter(({ state }) => state !== "accepted")
          .map(({ id }) => `document ${id}`),
      ];
    };
    await expect.poll(differences, { timeout: 300_000, interval: 4000 }).toEqual([]);

    const chain = await wholeChain();
    expect(new Set(fatoora.documents.keys())).toEqual(new Set(chain.map(({ hash }) => hash)));
    expect(trade.cancelled.size).toBeGreaterThan(0);
    console.log(engine, { paid: trade.paid.size, refunded: trade.cancelled.size, documents: chain.length });
  },
);
