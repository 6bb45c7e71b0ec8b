import { slotSchema } from "../checkout/schemas";
import { count, optional } from "../fields";

/** A florist's change to one slot on one day. An empty capacity returns to the usual one. */
export const slotChangeSchema = slotSchema.extend({ capacity: optional(count) });
