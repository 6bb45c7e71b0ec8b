import { z } from "zod";
import { id, line, optional, required, wholeNumber } from "../fields";
import { LIMITS } from "../limits";

const quantity = wholeNumber(1, LIMITS.quantity, "quantityRange");
const lineId = required(id, "notFound");

export const addToCartSchema = z.object({ quantity: optional(quantity) });
export const lineQuantitySchema = z.object({ lineId, quantity: required(quantity, "quantityRange") });
export const lineSchema = z.object({ lineId });
export const couponSchema = z.object({ code: required(line(40), "couponRequired") });

export interface NewCartLine {
  productId: number;
  quantity: number;
}
