import { db } from "~/.server/platform/db/database";
import { bilingualColumns, flag } from "~/.server/platform/db/values";
import { stockAtBranch } from "~/domain/catalog/branch-stock.server";
import type { StockChange } from "~/domain/catalog/stock.server";
import { inLockOrder, returnStock, takeStock } from "~/domain/catalog/stock.server";
import { findVariant } from "~/domain/catalog/variants.server";
import { isPersonalized, toChoice } from "~/domain/personalization/personalization";
import { personalizationColumns } from "~/domain/personalization/personalization.server";
import { groupBy } from "~/domain/shared/batches";
import type { Refusal, Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import { keepForOrder } from "~/domain/uploads/uploads.server";
import type { OrderLine } from "./order";

export interface NewOrderLine extends Omit<OrderLine, "id" | "giftToken"> {
  /** Its variant's, as it was read. Null when that is unlimited. */
  stock: number | null;
  preparationMinutes: number;
}

export async function writeLine(orderId: number, line: NewOrderLine): Promise<void> {
  const { productId, variantId, name, picture, price, quantity, personalization } = line;
  const { cardDesign, cardPictureId, video } = personalization;
  const { id: lineId } = await db()
    .insertInto("orderLines")
    .values({
      orderId,
      productId,
      variantId,
      ...bilingualColumns("name", name),
      picture,
      price,
      quantity,
      tookStock: flag(line.stock !== null),
      ...personalizationColumns(toChoice(personalization)),
      ...(cardDesign && { ...bilingualColumns("card", cardDesign.name), cardImage: cardDesign.picture }),
      giftToken: isPersonalized(personalization) ? newSecret() : null,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await keepForOrder([cardPictureId, video?.id]);

  for (const { name: addonName, ...addon } of line.addons) {
    await db()
      .insertInto("orderLineAddons")
      .values({ lineId, ...bilingualColumns("name", addonName), ...addon })
      .execute();
  }
}

/** What an order's lines took from counted stocks, in the order in which those are locked. */
export async function stockHeldBy(orderId: number): Promise<StockChange[]> {
  const lines = db()
    .selectFrom("orderLines")
    .select(["variantId", "quantity"])
    .where("orderId", "=", orderId)
    .where("tookStock", "=", 1);
  return inLockOrder(await lines.$narrowType<{ variantId: number }>().execute());
}

/** Takes these from a branch's stock, and gives back those below zero. A shortage is refused by name. */
export async function changeStock(changes: StockChange[], branchId: number | null): Promise<Result> {
  for (const [variantId, parts] of groupBy(inLockOrder(changes), (change) => change.variantId)) {
    const quantity = parts.reduce((sum, part) => sum + part.quantity, 0);
    if (quantity < 0) await returnStock({ variantId, quantity: -quantity, branchId });
    if (quantity > 0 && !(await takeStock({ variantId, quantity, branchId }))) return shortageOf(variantId, branchId);
  }
  return done;
}

async function shortageOf(variantId: number, branchId: number | null): Promise<Refusal> {
  const { name: product, stock } = (await findVariant(variantId)) ?? {};
  const atBranch = (await stockAtBranch([variantId], branchId)).get(variantId);
  if (atBranch !== undefined) return refuse("shortAtBranch", { details: { product, available: atBranch } });
  return refuse(stock ? "notEnoughStock" : "soldOut", { details: { product, available: stock ?? 0 } });
}

export function stockWantedBy(lines: NewOrderLine[]): StockChange[] {
  return lines.flatMap(({ variantId, quantity, stock }) =>
    variantId === null || stock === null ? [] : { variantId, quantity },
  );
}
