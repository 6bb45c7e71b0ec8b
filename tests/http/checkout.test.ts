import { afterAll, beforeAll, expect, test } from "vitest";
import { changeStatus } from "~/domain/orders/change-status.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import {
  fillCart,
  HOUR,
  makeAddress,
  makeCustomer,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  rowsOf,
  update,
  variantOf,
} from "../support/factories";
import { startGateways } from "../support/gateways";
import { cookieOf, withRunningShop } from "../support/http";
import { translatorFor } from "../support/texts";
import { Visitor } from "../support/visitor";

const gateways = await startGateways();
afterAll(gateways.stop);
const shop = withRunningShop(gateways.environment);
const t = translatorFor("en");

let places: object;
beforeAll(async () => {
  places = await makePlaces({ capacity: 100 });
});

async function atCheckout(productId?) {
  const customer = await makeCustomer();
  const addressId = await makeAddress(customer, places.cityId);
  const lineId = await fillCart(customer, productId ?? (await makeProduct()));
  const visitor = new Visitor([shop.url]).holding(await cookieOf(customer));
  const page = await visitor.open("/checkout");
  const confirm = (typed = {}, shown = page) =>
    visitor.send(shown.form("checkout"), { paymentMethod: "cash", ...typed });
  const orders = async () => (await rowsOf("orders")).filter(({ customerId }) => customerId === customer.id);
  return { customer, addressId, lineId, visitor, page, confirm, orders };
}

test.each([
  ["placeChanged", ({ addressId }) => update("addresses", addressId, { description: "Another door" })],
  ["goodsChanged", ({ lineId }) => update("cartLines", lineId, { message: "From another tab" })],
  ["timeChanged", () => update("slots", places.citySlotId, { ends: 23.5 * HOUR })],
])("the button binds what was shown: %s", async (code, change) => {
  const scene = await atCheckout();
  await change(scene);
  const refused = await scene.confirm();
  expect([refused.words, await scene.orders()]).toEqual([expect.stringContaining(t(`problems.${code}`)), []]);
  await scene.confirm({}, refused);
  expect(await scene.orders()).toHaveLength(1);
});

test("of six buyers who press at once, as many get the last units as there are", async () => {
  const productId = await makeProduct({ stock: 2 });
  const scenes = [];
  for (let count = 0; count < 6; count++) scenes.push(await atCheckout(productId));
  const ends = await Promise.all(scenes.map(({ confirm }) => confirm()));
  expect(ends.map(({ path }) => path.replace(/\d+/, "")).sort()).toEqual([
    ...Array(4).fill("/cart?notOrdered"),
    "/order/",
    "/order/",
  ]);
  expect((await variantOf(productId)).stock).toBe(0);
});

test("the next checkout starts with the last way of paying, and names the wallets that the owner has", async () => {
  const { customer, visitor, page, confirm } = await atCheckout();
  expect([page.form("checkout").values.paymentMethod, page.words.includes("Apple Pay")]).toEqual(["card", false]);
  await confirm();
  await saveSettings({ wallets: ["applePay"] });
  await fillCart(customer, await makeProduct());
  const next = await visitor.open("/checkout");
  expect([next.form("checkout").values.paymentMethod, next.words.match(/Apple Pay|STC Pay/g)]).toEqual([
    "cash",
    ["Apple Pay"],
  ]);
});

test("a card's message can be changed until the order is accepted, and by its buyer alone", async () => {
  const { visitor, confirm, orders } = await atCheckout();
  await confirm();
  const [{ id }] = await orders();
  const lineOf = async () => (await rowsOf("orderLines")).find(({ orderId }) => orderId === id);
  const field = `message-${(await lineOf()).id}`;
  const write = async (text, before = () => undefined) => {
    const form = (await visitor.open(`/order/${id}/message`)).form("messages");
    await before();
    return visitor.send(form, { [field]: text });
  };
  await write("In time");
  const stranger = await shop.post(
    `/order/${id}/message`,
    { [field]: "Not mine" },
    await cookieOf(await makeCustomer()),
  );
  const late = await write("Too late", async () => must(await changeStatus(id, STATUS.accepted, await makeStaff())));
  expect([stranger.status, (await lineOf()).message]).toEqual([404, "In time"]);
  expect(late.words).toMatch(new RegExp(`${t("problems.messageTooLate")}.*Too late`));
});
