import * as z from "zod/mini";
import { slotSchema } from "../checkout/schemas";
import { count, optional } from "../fields";

/** A florist's change to one slot on one day. An empty capacity returns to the usual one. */
export const slotChangeSchema = z.extend(slotSchema, { capacity: optional(count) });
