import type { KindFor } from "~/domain/messages/audiences";
import { kindsFor } from "~/domain/messages/audiences";
import type { Locale } from "~/i18n/locale";
import { resources } from "~/i18n/resources.server";

/** One that the shop's owner submits to Meta. Its `body` numbers its `values`, in their order. */
export interface Template {
  name: string;
  body: string;
  values: string[];
}

/** Meta writes an authentication template's text itself. */
export const CODE_TEMPLATE = "baqah_code";

export const TEMPLATE_KINDS = [...new Set(kindsFor("buyer"))] as KindFor<"buyer">[];

/** The SMS's text, with a last line, since Meta takes no template that ends in a value. */
export function templateOf(kind: KindFor<"buyer">, locale: Locale): Template {
  const { sms } = resources[locale].translation;
  const values: string[] = [];
  const text = sms[kind].replace(/{{(\w+)}}/g, (_, name: string) => `{{${values.push(name)}}}`);
  const name = `baqah_${kind.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
  return { name, values, body: `${text} ${sms.whatsAppClosing}` };
}
