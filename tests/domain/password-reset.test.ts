import { beforeEach, describe, expect, test } from "vitest";
import { changePassword, updateProfile } from "~/domain/customers/profile.server";
import { issueResetLink, requestCode, requestResetLink, sweepResets } from "~/domain/customers/request-reset.server";
import { findResetLink, resetByCode, resetByLink } from "~/domain/customers/reset-password.server";
import { resetByCodeSchema } from "~/domain/customers/schemas";
import { signIn } from "~/domain/customers/sign-in.server";
import { customerOfToken } from "~/domain/customers/tokens.server";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import { fingerprint } from "~/domain/shared/secrets.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { setClock } from "../support/database";
import { insert, makeCustomer, must, rowsOf, update } from "../support/factories";
import { deliver, withProviders } from "../support/messaging";

const { taqnyat, mail } = await withProviders();

const HERE = "127.0.0.1";
const ASKER = { locale: "en", clientAddress: HERE };
const NOBODY = "+966500000009";
const password = "new secret";

let sara: { id: number; phone: string; email: string; token: string };

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  sara = await makeCustomer();
});

async function askForCode(phone = sara.phone) {
  const ticket = must(await requestCode("resetCode", phone, ASKER));
  await deliver();
  const code = /\d{6}/.exec(taqnyat.textsTo(phone).at(-1))?.[0];
  return { ticket, code, wrong: code === "000000" ? "000001" : "000000" };
}

async function askForLink() {
  must(await requestResetLink(sara.email, ASKER));
  await deliver();
  return /https:\/\/shop\.example\/reset-password\/(\S+)/.exec(mail.received.at(-1).text)[1];
}

describe("a code", () => {
  test("works once, signs out every other way in, and forgives earlier guesses", async () => {
    await insert("googleAccounts", { sub: "1", email: "someone@example.com", customerId: sara.id });
    for (let tries = 0; tries < 9; tries++) await consumeRateLimit("passwordPerAccountAndAddress", sara.phone, HERE);
    const [link, { ticket, code }] = [await askForLink(), await askForCode()];

    const results = await Promise.all([1, 2].map(() => resetByCode(ticket, { code, password })));
    expect(results.map((result) => result.code).sort()).toEqual(["resetCodeSpent", undefined]);
    expect((await customerOfToken(results.find(({ ok }) => ok).value.token)).id).toBe(sara.id);
    expect([await customerOfToken(sara.token), await findResetLink(link), await rowsOf("googleAccounts")]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    expect((await signIn({ phone: sara.phone, password }, HERE)).ok).toBe(true);
  });

  test("stops links going to the account's email until its holder has saved the profile", async () => {
    const { ticket, code } = await askForCode();
    const { token } = must(await resetByCode(ticket, { code, password }));
    must(await requestResetLink(sara.email, ASKER));
    await deliver();
    expect(mail.received).toEqual([]);

    must(await updateProfile({ customer: sara, token }, { ...sara, password: undefined }));
    expect(await findResetLink(await askForLink())).toMatchObject({ customerId: sara.id });
  });

  test("allows five guesses, even sent together, and answers a number with no account alike", async () => {
    const guess = async ({ ticket, wrong }) => {
      const results = await Promise.all(
        Array.from({ length: 7 }, () => resetByCode(ticket, { code: wrong, password })),
      );
      return results.map(({ code }) => code).sort();
    };
    const [known, unknown] = [await askForCode(), await askForCode(NOBODY)];
    const answers = [...Array(2).fill("resetCodeSpent"), ...Array(5).fill("resetCodeWrong")];
    expect([await guess(known), await guess(unknown)]).toEqual([answers, answers]);
    expect((await resetByCode(known.ticket, { code: known.code, password })).code).toBe("resetCodeSpent");
    expect([taqnyat.requests, await rowsOf("outbox")]).toEqual([1, []]);
  });

  test("needs its own ticket, which is no link", async () => {
    const [own, strangers] = [await askForCode(), await askForCode(NOBODY)];
    expect((await resetByCode(strangers.ticket, { code: own.code, password })).code).toBe("resetCodeWrong");
    expect((await resetByLink(own.ticket, password)).ok).toBe(false);
  });

  test("lasts ten minutes, and is not sent after them", async () => {
    const { ticket, code } = await askForCode();
    must(await requestCode("resetCode", sara.phone, ASKER));
    setClock("2027-02-10T09:10:00Z");
    await deliver();
    expect([(await resetByCode(ticket, { code, password })).code, taqnyat.requests]).toEqual(["resetCodeSpent", 1]);
    await sweepResets();
    expect(await rowsOf("passwordResets")).toEqual([]);
  });

  test("is sent three times in a quarter of an hour and six in a day, account or none", async () => {
    const allowedAt = async (time) => {
      setClock(`2027-02-10T${time}:00Z`);
      const ask = (phone) => Promise.all([1, 2, 3, 4].map(() => requestCode("resetCode", phone, ASKER)));
      return [await ask(sara.phone), await ask(NOBODY)].map((results) => results.filter(({ ok }) => ok).length);
    };
    expect([await allowedAt("09:00"), await allowedAt("09:15"), await allowedAt("09:30")]).toEqual([
      [3, 3],
      [3, 3],
      [0, 0],
    ]);
  });

  test("may be typed in Arabic digits", () => {
    const read = (code) => resetByCodeSchema.safeParse({ code, password, confirmPassword: password }).data?.code;
    expect(["٠١٢ ٣٤٥", "12345", "12345a"].map(read)).toEqual(["012345", undefined, undefined]);
  });
});

describe("a link", () => {
  test("survives being looked at, and works once", async () => {
    const token = await askForLink();
    for (const _ of [1, 2]) expect(await findResetLink(token)).toMatchObject({ customerId: sara.id });
    const results = await Promise.all([1, 2].map(() => resetByLink(token, password)));
    expect(results.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });

  test.each([
    ["an hour", () => setClock("2027-02-10T10:00:00Z")],
    [
      "a change of email",
      () => updateProfile({ customer: sara, token: sara.token }, { ...sara, email: "b@example.com" }),
    ],
    ["a change of password", () => changePassword({ customer: sara, token: sara.token }, "another")],
    ["the account's deletion", () => deleteAccount(sara)],
  ])("does not outlive %s", async (_, happen) => {
    const tokens = [await askForLink(), await issueResetLink(sara.id)];
    await happen();
    for (const token of tokens) expect((await resetByLink(token, password)).code).toBe("notFound");
  });
});

test("replacing a password unlinks Google, and setting a first one does not", async () => {
  const session = { customer: sara, token: sara.token };
  await update("customers", sara.id, { passwordHash: null });
  await insert("googleAccounts", { sub: "1", email: sara.email, customerId: sara.id });
  await changePassword(session, password);
  expect(await rowsOf("googleAccounts")).toHaveLength(1);
  await changePassword(session, "another");
  expect(await rowsOf("googleAccounts")).toEqual([]);
});

test("the database holds no code, link or ticket, even while a message waits to be tried again", async () => {
  const [token, { ticket, code }] = [await askForLink(), await askForCode()];
  taqnyat.fault = [500, "Down"];
  await askForCode();
  const stored = JSON.stringify([await rowsOf("passwordResets"), await rowsOf("outbox")]);
  for (const secret of [token, ticket, code, fingerprint(code)]) expect(stored).not.toContain(secret);
  expect(JSON.parse((await rowsOf("outbox"))[0].message)).toEqual({ kind: "resetCode", resetId: 3, locale: "en" });
});
