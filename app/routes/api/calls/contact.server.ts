import { z } from "zod";
import { clientAddress } from "~/.server/web/connection";
import { localeOf } from "~/.server/web/i18n";
import { receiveContactMessage } from "~/domain/contact/contact.server";
import { contactSchema } from "~/domain/contact/schemas";
import { bearerSession } from "../wire/bearer.server";
import { publicCall } from "../wire/endpoint";
import { accepted } from "../wire/failure";
import { text } from "../wire/fields";

const { name, email, phone, message } = contactSchema.shape;

export const contactCalls = {
  contactUs: publicCall({
    method: "POST",
    path: "/contactus",
    summary: "Write to the shop",
    body: z.object({
      name: text(name, "The sender's name."),
      email: text(email, "Where to reply.", { format: "email" }),
      phone: text(phone, "A Saudi number, with or without +966."),
      message: text(message, "Plain text."),
    }),
    answer: z.object({
      data: z.object({ name: z.string(), email: z.email(), phone: z.string().nullable(), message: z.string() }),
    }),
    message: "messageSent",
    refusals: [429],
    async handle({ args, body }) {
      const customerId = (await bearerSession(args.request))?.customer.id;
      const sender = { locale: localeOf(args), clientAddress: clientAddress(args), customerId };
      accepted(await receiveContactMessage(body, sender));
      return { data: { ...body, phone: body.phone ?? null } };
    },
  }),
};
