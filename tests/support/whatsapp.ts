import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const [TOKEN, NUMBER_ID, ACCOUNT_ID, SECRET] = ["whatsapp-test-token", "1060001", "2070002", "app-secret"];

/** The templates as an owner would have submitted them: from the docs, and not from the code. */
function documentedTemplates() {
  const rows = readFileSync("docs/whatsapp-templates.md", "utf8").matchAll(/^\| `(\w+)` \| (.+) \| (.+) \|$/gm);
  return [
    ...["en", "ar"].map((language) => ({ name: "baqah_code", language, body: "{{1}} is your code", isCode: true })),
    ...[...rows].flatMap(([, name, en, ar]) => [
      { name, language: "en", body: en },
      { name, language: "ar", body: ar },
    ]),
  ];
}

const textsOf = (components, type) =>
  components.find((part) => part.type === type)?.parameters.map(({ text }) => text) ?? [];

function refusalOf({ messaging_product, to, type, template }, approved) {
  if (messaging_product !== "whatsapp" || type !== "template" || !/^\+?\d{8,15}$/.test(to))
    return [400, 100, "Invalid parameter"];
  if (!approved) return [404, 132001, "Template name does not exist in the translation"];
  const texts = textsOf(template.components, "body");
  if (texts.length !== approved.body.match(/{{\d}}/g).length)
    return [400, 132000, "Number of parameters does not match the expected number of params"];
  if (texts.some((text) => typeof text !== "string" || !text || /[\n\t]| {5}/.test(text)))
    return [400, 132018, "There is an issue with the parameters in your template"];
  if (approved.isCode && textsOf(template.components, "button")[0] !== texts[0])
    return [400, 131008, "Required parameter is missing"];
}

/** Stands in for WhatsApp's Cloud API. Set `fault` to `[status, code]`. `received` holds what was accepted. */
export async function startWhatsApp() {
  const server = createServer(async (request, response) => {
    const answer = (status, body) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    const refuse = ([status, code, message = "Refused"]) =>
      answer(status, { error: { code, message: `(#${code}) ${message}`, type: "OAuthException" } });
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return refuse([401, 190, "Invalid OAuth access token"]);

    const line = `${request.method} ${request.url.split("?")[0]}`;
    if (line === `GET /v23.0/${NUMBER_ID}`)
      return answer(200, { id: NUMBER_ID, display_phone_number: "+966 52 000 0099" });
    if (line === `GET /v23.0/${ACCOUNT_ID}/message_templates`)
      return answer(200, {
        data: whatsApp.templates.map(({ name, language }) => ({ name, language, status: "APPROVED" })),
      });
    if (line !== `POST /v23.0/${NUMBER_ID}/messages`) return refuse([400, 100, "Unsupported request"]);

    const message = await json(request);
    const { name, language, components = [] } = message.template ?? {};
    const approved = whatsApp.templates.find((one) => one.name === name && one.language === language?.code);
    const refusal = whatsApp.fault ?? refusalOf(message, approved);
    if (refusal) return refuse(refusal);

    const id = `wamid.${randomUUID()}`;
    whatsApp.received.push({
      id,
      to: message.to,
      name,
      text: approved.body.replace(/{{(\d)}}/g, (_, place) => textsOf(components, "body")[place - 1]),
    });
    await whatsApp.beforeAnswer?.(id);
    answer(200, { messaging_product: "whatsapp", contacts: [{ input: message.to }], messages: [{ id }] });
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const whatsApp = {
    environment: {
      WHATSAPP_URL: `http://127.0.0.1:${server.address().port}/v23.0`,
      WHATSAPP_TOKEN: TOKEN,
      WHATSAPP_PHONE_NUMBER_ID: NUMBER_ID,
      WHATSAPP_BUSINESS_ACCOUNT_ID: ACCOUNT_ID,
      WHATSAPP_APP_SECRET: SECRET,
      WHATSAPP_VERIFY_TOKEN: "verify-me",
    },
    reset: () =>
      Object.assign(whatsApp, {
        received: [],
        fault: undefined,
        beforeAnswer: undefined,
        templates: documentedTemplates(),
      }),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return whatsApp.reset();
}

/** A webhook's body and headers, as Meta signs them. */
export function whatsAppWebhook(value, secret = SECRET) {
  const body = Buffer.from(
    JSON.stringify({
      object: "whatsapp_business_account",
      entry: [{ id: ACCOUNT_ID, changes: [{ field: "messages", value }] }],
    }),
  );
  const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  return { body, headers: { "Content-Type": "application/json", "X-Hub-Signature-256": signature } };
}

export const failureOf = (id) => ({
  statuses: [{ id, status: "failed", errors: [{ code: 131026, title: "Message undeliverable" }] }],
});
