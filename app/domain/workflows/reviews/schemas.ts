import * as z from "zod/mini";
import { id, line, optional, paragraphs, required, upload, wholeNumber } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";

export const reviewSchema = z.object({
  productId: required(id, "notFound"),
  stars: required(wholeNumber(1, 5, "starsRequired"), "starsRequired"),
  text: optional(paragraphs(LIMITS.reviewCharacters)),
  author: optional(line(40)),
  photo: upload,
});

export type ReviewValues = z.output<typeof reviewSchema>;
