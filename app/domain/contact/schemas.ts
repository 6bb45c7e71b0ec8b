import * as z from "zod/mini";
import { email, optional, paragraphs, personName, phone, type Reader, required } from "../shared/fields";

const MOST_LINKS = 2;

/** Spam is mostly links; a real question rarely needs more than a couple. */
const message: Reader<string> = (input) =>
  (input.match(/https?:\/\//gi)?.length ?? 0) > MOST_LINKS
    ? { problem: "tooManyLinks", max: MOST_LINKS }
    : paragraphs(3000)(input);

export const contactSchema = z.object({
  name: personName,
  email: required(email, "emailRequired"),
  phone: optional(phone),
  message: required(message, "messageRequired"),
});

export type ContactMessage = z.output<typeof contactSchema>;
