import { afterAll, describe, expect, test } from "vitest";
import { chooseInDraft, getDraft } from "~/domain/checkout/draft.server";
import { saveSettings } from "~/domain/settings/settings.server";
import {
  BANK,
  fillCart,
  giftChoices,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
} from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";
import { startTaqnyat } from "../support/taqnyat";
import { translatorFor } from "../support/texts";

const taqnyat = await startTaqnyat();
afterAll(taqnyat.stop);

const WE_ASK = ["destination.askRecipientHint", "gift.askRecipient"];
const YOU_FORWARD = ["destination.forwardLinkHint", "gift.forwardLink"];

describe.each([
  ["an SMS provider", { ORIGIN: "https://shop.example", ...taqnyat.environment }, WE_ASK],
  ["the demo's log", { DEMO: "1" }, WE_ASK],
  ["no SMS provider", {}, YOU_FORWARD],
])("with %s", (_, environment, promised) => {
  const shop = withRunningShop(environment);

  test.each([
    ["en", ""],
    ["ar", "/ar"],
  ])("checkout says in %s who sends the recipient's link", async (locale, prefix) => {
    await saveSettings({ bank: BANK });
    const sara = await makeCustomer();
    await fillCart(sara, await makeProduct());
    must(await chooseInDraft(sara.id, giftChoices(await makePlaces()), ({ payment }) => payment));

    let shown = "";
    for (const path of ["/checkout", `/checkout/review?key=${(await getDraft(sara.id)).key}`]) {
      shown += (await shop.get(prefix + path, await cookieOf(sara))).text;
    }
    const t = translatorFor(locale);
    expect([...WE_ASK, ...YOU_FORWARD].filter((key) => shown.includes(`>${t(key)}<`))).toEqual(promised);
  });

  test("an anonymous buyer is never told to forward the link", async () => {
    const sara = await makeCustomer();
    const id = await makeOrder(sara, giftChoices(await makePlaces(), { anonymous: true }));
    const { text } = await shop.get(`/order/${id}`, await cookieOf(sara));
    const advice = ["link.unsent", "link.manual", "link.throughStaff", "forwardLink", "askStaff"];
    expect(advice.filter((key) => text.includes(translatorFor("en")(`gift.${key}`)))).toEqual(
      promised === WE_ASK ? ["link.unsent"] : ["link.throughStaff", "askStaff"],
    );
  });
});
