import { z } from "zod";
import { checkbox, id, required } from "../shared/fields";

/** Names the wanted state instead of toggling, so that a repeated post changes nothing. */
export const favoriteSchema = z.object({ productId: required(id, "productUnavailable"), favorite: checkbox });
