import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { transaction } from "~/.server/platform/db/database";
import { getCart } from "~/domain/cart/cart.server";
import { changePassword, confirmPassword, updateProfile } from "~/domain/customers/profile.server";
import { register } from "~/domain/customers/register.server";
import { signIn } from "~/domain/customers/sign-in.server";
import { customerOfToken, issueToken, redeemSignInLink, sweepTokens } from "~/domain/customers/tokens.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { STATUS } from "~/domain/orders/status";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { exportCustomerData } from "~/domain/workflows/account/export-data.server";
import { completeAction, saveWaitingAction, waitingLine } from "~/domain/workflows/account/waiting-actions.server";
import { setClock, withFreshDatabase } from "../support/database";
import { deliveryChoices, makeCustomer, makeOrder, makePlaces, makeProduct, must, rowsOf } from "../support/factories";

withFreshDatabase();

const SARA = {
  name: "Sara Ali",
  email: "sara@example.com",
  phone: "+966500000001",
  dateOfBirth: "1990-03-25",
  gender: "female",
  password: "jasmine 12",
};
const HERE = "127.0.0.1";
const ELSEWHERE = "127.0.0.2";
const tryPassword = (password, address = HERE) => signIn({ phone: SARA.phone, password }, address);

let session: { token: string; customer: object };

beforeEach(async () => {
  setClock("2027-02-01T09:00:00Z");
  const { token } = must(await register(SARA, HERE));
  session = { token, customer: await customerOfToken(token) };
});

describe("registering", () => {
  test("stores neither the password nor the token", async () => {
    const stored = JSON.stringify([await rowsOf("customers"), await rowsOf("tokens")]);
    expect(stored).toContain("scrypt$32768$8$3$");
    expect(stored).not.toContain(SARA.password);
    expect(stored).not.toContain(session.token);
  });

  test("names the email or the phone that is taken", async () => {
    expect(await register({ ...SARA, phone: "+966500000002" }, HERE)).toMatchObject({
      code: "emailTaken",
      field: "email",
    });
    expect(await register({ ...SARA, email: "b@example.com" }, HERE)).toMatchObject({
      code: "phoneTaken",
      field: "phone",
    });
  });

  test("twice at once makes one account", async () => {
    const noura = { ...SARA, email: "noura@example.com", phone: "+966500000002" };
    const results = await Promise.all([register(noura, HERE), register(noura, HERE)]);
    expect(results.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });
});

describe("signing in", () => {
  test("takes the password in either set of digits, and refuses a wrong one like an unknown phone", async () => {
    expect(must(await tryPassword("jasmine ١٢")).customerId).toBe(session.customer.id);
    const unknown = await signIn({ phone: "+966500000009", password: SARA.password }, HERE);
    expect(unknown).toEqual({ ok: false, code: "wrongCredentials", field: "password" });
    expect(await tryPassword("wrong")).toEqual(unknown);
  });

  test("allows eight wrong guesses from one address, even sent together, without locking the owner out", async () => {
    const guesses = await Promise.all(Array.from({ length: 12 }, () => tryPassword("wrong")));
    expect(guesses.filter(({ code }) => code === "wrongCredentials")).toHaveLength(8);
    expect(await tryPassword(SARA.password)).toMatchObject({ code: "tooManyTries", details: { minutes: 15 } });
    expect((await tryPassword(SARA.password, ELSEWHERE)).ok).toBe(true);

    setClock("2027-02-01T09:15:00Z");
    expect((await tryPassword(SARA.password)).ok).toBe(true);
  });

  test("never limits right passwords sent together", async () => {
    const results = await Promise.all(Array.from({ length: 12 }, () => tryPassword(SARA.password)));
    expect(results.filter(({ ok }) => ok)).toHaveLength(12);
  });

  test("lets a shared address sign in 240 times a minute", async () => {
    for (let made = 0; made < 239; made++) await consumeRateLimit("signInPerAddress", HERE);
    expect((await tryPassword(SARA.password)).ok).toBe(true);
    expect((await tryPassword(SARA.password)).code).toBe("tooManyTries");
  });

  test("lasts thirty days", async () => {
    setClock("2027-03-03T08:59:00Z");
    expect(await customerOfToken(session.token)).toEqual(session.customer);
    setClock("2027-03-03T09:00:00Z");
    expect(await customerOfToken(session.token)).toBeUndefined();
    await sweepTokens();
    expect(await rowsOf("tokens")).toEqual([]);
  });

  test("by a link works once, and the link is not itself a session", async () => {
    const link = await issueToken(session.customer.id, "signInLink");
    expect(await customerOfToken(link)).toBeUndefined();
    expect(await redeemSignInLink(session.token)).toBeUndefined();
    expect(await customerOfToken((await redeemSignInLink(link)).token)).toEqual(session.customer);
    expect(await redeemSignInLink(link)).toBeUndefined();
  });

  test("completes a waiting action once", async () => {
    const line = { productId: await makeProduct(), quantity: 3 };
    const ticket = must(await saveWaitingAction({ kind: "addToCart", line }, HERE));
    await Promise.all([completeAction(ticket, session.customer.id), completeAction(ticket, session.customer.id)]);
    expect((await getCart(session.customer.id)).lines).toMatchObject([line]);
    expect(await waitingLine(ticket)).toBeUndefined();
  });

  test("keeps a line that the cart refuses, for two hours", async () => {
    setClock("2027-02-10T09:00:00Z");
    const line = { productId: await makeProduct({ stock: 2 }), quantity: 3, personalization: { message: "Kept" } };
    const ticket = must(await saveWaitingAction({ kind: "addToCart", line }, HERE));
    expect((await completeAction(ticket, session.customer.id)).code).toBe("notEnoughStock");
    expect(await waitingLine(ticket)).toEqual(line);
    setClock("2027-02-10T11:00:00Z");
    expect(await waitingLine(ticket)).toBeUndefined();
  });
});

describe("the profile", () => {
  test("a new password signs out other devices, but not this one", async () => {
    const otherDevice = must(await tryPassword(SARA.password)).token;
    await changePassword(session, "new secret");
    expect(await customerOfToken(otherDevice)).toBeUndefined();
    expect(await customerOfToken(session.token)).toBeDefined();
    expect((await confirmPassword(session.customer, SARA.password, HERE)).code).toBe("currentPasswordWrong");
    expect((await tryPassword("new secret")).ok).toBe(true);
  });

  test("cannot take another customer's phone", async () => {
    const { phone } = await makeCustomer();
    expect(await updateProfile(session, { ...SARA, name: "Changed", phone })).toMatchObject({ code: "phoneTaken" });
    expect(await customerOfToken(session.token)).toEqual(session.customer);
  });
});

describe("a customer's data", () => {
  let orders: number[];

  beforeEach(async () => {
    const choices = await deliveryChoices(session.customer, await makePlaces());
    orders = [await makeOrder(session.customer, choices), await makeOrder(session.customer, choices)];
    await setFavorite(session.customer.id, await makeProduct(), true);
  });

  test("is exported whole, without the password's hash", async () => {
    const data = await exportCustomerData(session.customer);
    expect(data.profile.email).toBe(SARA.email);
    expect([data.addresses.length, data.favorites.length, data.orders.length]).toEqual([1, 1, 2]);
    expect(JSON.stringify(data)).not.toContain("scrypt");
  });

  test("is erased with the account, and from an open order once that closes", async () => {
    must(await changeStatus(orders[0], STATUS.rejected, "shop"));
    await deleteAccount(session.customer);
    expect(await customerOfToken(session.token)).toBeUndefined();
    expect((await rowsOf("orderAddresses")).map(({ orderId }) => orderId)).toEqual([orders[1]]);

    must(await changeStatus(orders[1], STATUS.rejected, "shop"));
    const tables = ["customers", "addresses", "favorites", "orders", "orderAddresses"];
    expect(JSON.stringify(await Promise.all(tables.map(rowsOf)))).not.toMatch(/Sara|sara@|500000001|Olaya|1990/);
    expect((await rowsOf("orders")).map(({ total }) => total)).toEqual([12_500, 12_500]);
    expect((await register(SARA, HERE)).ok).toBe(true);
  });

  const steps = {
    closing: async () => must(await changeStatus(orders[0], STATUS.rejected, "shop")),
    deletion: () => deleteAccount(session.customer),
  };

  test.each([
    ["closing", "deletion"],
    ["deletion", "closing"],
  ])("is erased from an order when the %s has yet to commit as the %s begins", async (first, second) => {
    const firstIsDone = new EventEmitter();
    const rival = once(firstIsDone, "done").then(steps[second]);
    await transaction(async () => {
      await steps[first]();
      firstIsDone.emit("done");
      // Room for a rival that does not wait to run to its end.
      await Promise.race([rival, sleep(300)]);
    });
    await rival;
    expect((await rowsOf("orderAddresses")).map(({ orderId }) => orderId)).toEqual([orders[1]]);
  });
});
