import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const [TOKEN, SENDER] = ["taqnyat-test-token", "Baqah"];
export const PROMO_SENDER = "Baqah-AD";

function refusalOf(request, { recipients, body, sender }) {
  if (request.url !== "/v1/messages" || request.method !== "POST") return [405, "Method not allowed"];
  if (request.headers.authorization !== `Bearer ${TOKEN}`) return [401, "invalid credentials information"];
  if (![SENDER, PROMO_SENDER].includes(sender)) return [400, "Sender Name not active ."];
  if (!Array.isArray(recipients) || !recipients.every((number) => /^9665\d{8}$/.test(number))) {
    return [400, "Mobile(s) number(s) is not specified or incorrect"];
  }
  if (request.headers["content-type"] !== "application/json" || !body) return [400, "Message is not specified"];
}

/**
 * Stands in for Taqnyat. Set `fault` to `[status, message]`, `"rejects"`, `"drops"` or `"hangs"`; `requests` counts
 * every call, and `received` holds the messages that were taken.
 */
export async function startTaqnyat() {
  const server = createServer(async (request, response) => {
    const sms = request.method === "POST" ? await json(request) : undefined;
    taqnyat.requests++;
    const answer = (statusCode, fields) =>
      response
        .writeHead(statusCode, { "Content-Type": "application/json" })
        .end(JSON.stringify({ statusCode, ...fields }));

    const { fault } = taqnyat;
    if (fault === "hangs") return;
    if (fault === "drops") return request.socket.destroy();
    if (!sms) {
      if (request.headers.authorization !== `Bearer ${TOKEN}`)
        return answer(401, { message: "invalid credentials information" });
      if (request.url === "/account/balance")
        return answer(200, { accountStatus: "active", balance: "250.00", currency: "SAR" });
      if (request.url === "/v1/messages/senders")
        return answer(200, { senders: [SENDER, PROMO_SENDER].map((senderName) => ({ senderName, status: "active" })) });
      return answer(405, { message: "Method not allowed" });
    }
    const refusal = Array.isArray(fault) ? fault : refusalOf(request, sms);
    if (refusal) return answer(refusal[0], { message: refusal[1] });

    const numbers = `[${sms.recipients.join(",")},]`;
    if (fault === "rejects") return answer(201, { messageId: "1", totalCount: 0, accepted: "[]", rejected: numbers });
    taqnyat.received.push(
      ...sms.recipients.map((number) => ({
        to: `+${number}`,
        text: sms.body,
        ...(sms.sender === PROMO_SENDER && { isAdvert: true }),
      })),
    );
    answer(201, { messageId: 1, cost: "0.07", currency: "SAR", totalCount: 1, accepted: numbers, rejected: "[]" });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const taqnyat = {
    environment: {
      TAQNYAT_URL: `http://127.0.0.1:${server.address().port}`,
      TAQNYAT_TOKEN: TOKEN,
      TAQNYAT_SENDER: SENDER,
    },
    received: [],
    requests: 0,
    fault: undefined,
    textsTo: (phone) => taqnyat.received.filter(({ to }) => to === phone).map(({ text }) => text),
    reset: () => Object.assign(taqnyat, { received: [], requests: 0, fault: undefined }),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return taqnyat;
}
