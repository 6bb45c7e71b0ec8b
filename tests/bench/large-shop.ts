import { db, transaction } from "~/.server/platform/db/database";
import { textColumns } from "~/domain/catalog/write-product.server";
import { STATUS } from "~/domain/orders/status";
import { inDays, rowsOf, variantOf } from "../support/factories";

const HISTORY_DAYS = 3 * 365;
const BATCH = 500;

/** Adds rows to a table, up to the id given. */
async function fill(table, firstId, lastId, rowOf) {
  for (let first = firstId; first <= lastId; first += BATCH) {
    const rows = Array.from({ length: Math.min(BATCH, lastId - first + 1) }, (_, step) => rowOf(first + step));
    await db().insertInto(table).values(rows.flat()).execute();
  }
}

const nextId = (rows) => Math.max(...rows.map(({ id }) => id)) + 1;

/** Gives the sample shop a large catalogue, made of its own products, and three years of finished orders. */
export function growLarge(share = 1) {
  const [PRODUCTS, CUSTOMERS, ORDERS] = [5000, 20_000, 100_000].map((count) => count * share);
  return transaction(async () => {
    const [products, customers, orders, lines] = [
      await rowsOf("products"),
      await rowsOf("customers"),
      await rowsOf("orders"),
      await rowsOf("orderLines"),
    ];
    const dayOf = (id) => inDays(-1 - (id % HISTORY_DAYS));

    await fill("products", nextId(products), PRODUCTS, (id) => {
      const model = products[id % products.length];
      const name = { en: `${model.nameEn} ${id}`, ar: `${model.nameAr} ${id}` };
      const words = textColumns({ name, description: { en: model.descriptionEn, ar: model.descriptionAr } });
      return { ...model, ...words, id, createdAt: new Date(dayOf(id)).toISOString() };
    });
    const { id: _id, ...variant } = await variantOf(products[0].id);
    await fill("variants", nextId(products), PRODUCTS, (id) => ({
      ...variant,
      productId: id,
      sku: `LARGE-${id}`,
      price: 5000 + (id % 90) * 500,
    }));
    const variantIds = new Map((await rowsOf("variants")).map(({ id, productId }) => [productId, id]));
    await fill("productOccasions", nextId(products), PRODUCTS, (id) => ({ productId: id, occasionId: 1 + (id % 8) }));
    await fill("customers", nextId(customers), CUSTOMERS, (id) => ({
      ...customers.at(-1),
      ...{ id, name: `Customer ${id}`, email: `${id}@example.com`, phone: `+96650${String(id).padStart(7, "0")}` },
    }));

    const fillOrders = (table, rowOf) => fill(table, nextId(orders), ORDERS, rowOf);
    await fillOrders("orders", (id) => ({
      ...orders.at(-1),
      ...{ id, checkoutKey: `large-${id}`, payToken: `large-${id}` },
      ...{ status: STATUS.delivered, paymentStatus: "paid", paid: orders.at(-1).total, driverId: null },
      ...{ day: dayOf(id), placedAt: new Date(dayOf(id)).toISOString() },
      customerId: nextId(customers) + (id % (CUSTOMERS - nextId(customers))),
    }));
    const { id: _, ...line } = lines.at(-1);
    await fillOrders("orderLines", (orderId) => ({
      ...line,
      orderId,
      productId: 1 + (orderId % PRODUCTS),
      variantId: variantIds.get(1 + (orderId % PRODUCTS)),
    }));
    await fillOrders("orderEvents", (orderId) =>
      [STATUS.pending, STATUS.accepted, STATUS.delivered].map((status) => ({
        ...{ orderId, status, kind: "status", actor: "shop" },
        at: new Date(dayOf(orderId)).toISOString(),
      })),
    );
  });
}
