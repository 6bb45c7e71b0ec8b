import * as z from "zod/mini";
import { oneOf, optional, paragraphs, required } from "~/domain/shared/fields";

export const answerSchema = z.object({
  answer: required(oneOf(["accepted", "declined", "cancel"]), "invalidChoice"),
  note: optional(paragraphs(300)),
});
