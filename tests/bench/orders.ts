import { db } from "~/.server/platform/db/database";
import { makeCustomer } from "../support/factories";
import { newPostgresDatabase, POSTGRES_URL } from "../support/postgres";
import { removeFolder, scratchFolder, startShop } from "../support/shop-process";
import { keepBusy, printTable, repeat, spread } from "./report";
import { endlessOrders, withDatabase } from "./shops";

const BUYERS = 8;

const ROUNDS = 3;
const ROUND_SECONDS = 5;

/** The hardest case: every buyer wants the same counted product, in the same slot. */
async function ordersPerSecond(environment) {
  const { buyers, order } = await withDatabase(environment, async () => ({
    buyers: await repeat(BUYERS, makeCustomer),
    order: await endlessOrders(),
  }));
  const shop = await startShop(environment, { keepsLog: false });
  let placed = 0;
  const place = async (buyer) => {
    await order(shop, buyers[buyer]);
    placed++;
  };
  const rates = await repeat(1 + ROUNDS, () => keepBusy(ROUND_SECONDS, BUYERS, place)).finally(() => shop.stop());

  const stored = await withDatabase(environment, () => db().selectFrom("orders").select("id").execute());
  if (stored.length !== placed) throw new Error(`${placed} orders were confirmed, and ${stored.length} stored`);
  return spread(rates.slice(1));
}

export async function measureOrders() {
  const rows = [];
  const postgres = POSTGRES_URL && (await newPostgresDatabase());
  for (const [Engine, DATABASE_URL] of [["SQLite"], ...(postgres ? [["PostgreSQL", postgres.url]] : [])]) {
    const DATA_DIR = scratchFolder();
    rows.push({ Engine, "Orders/s": await ordersPerSecond({ DATA_DIR, DATABASE_URL }) });
    removeFolder(DATA_DIR);
  }
  printTable(rows);
  if (postgres) await postgres.drop();
  else console.log("\nFor PostgreSQL too, run: FSYNC=on .ci/postgres npm run bench orders");
}
