import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { ENGINES, emptyPlace, reach, startInstance } from "./support/services";
import { expectBooksToAddUp, startTrading } from "./support/trade";

const KILLS = Number(process.env.KILLS ?? 20);

test.each(ENGINES)(
  `on %s, ${KILLS} kills during a stream of checkouts lose no order and leave none half made`,
  async (engine) => {
    const place = await emptyPlace(engine);
    const shop = await startInstance({ ...place, DEMO: "1" });
    await reach(place);
    const trade = await startTrading(shop.url);
    onTestFinished(trade.stop);

    for (let kill = 0; kill < KILLS; kill++) {
      await trade.more(12);
      // Each kill falls at another moment of some buyer's transaction.
      await sleep((kill * 7) % 23);
      await shop.restart("SIGKILL");
    }
    await trade.more(12);
    await trade.stop();

    const found = await expectBooksToAddUp(trade);
    expect(trade.statuses.get("none")).toBeGreaterThanOrEqual(KILLS);
    expect([...trade.statuses.keys()].filter((status) => status >= 500)).toEqual([]);
    // A buyer whose answer was lost got the same order again, so only one a buyer can still be unacknowledged.
    expect(found.orders - trade.orders.size).toBeLessThanOrEqual(6);
    console.log(engine, { acknowledged: trade.orders.size, ...found });
  },
);
