import { beforeEach, expect, test } from "vitest";
import { instant } from "~/.server/platform/db/values";
import { areCodesPaused, requestCode, requestResetLink } from "~/domain/customers/request-reset.server";
import { resetByCode } from "~/domain/customers/reset-password.server";
import { signInByCode } from "~/domain/customers/sign-in-code.server";
import { customerOfToken } from "~/domain/customers/tokens.server";
import { setClock } from "../support/database";
import { insert, makeCustomer, makeStaff, must, rowOf, rowsOf, uniquePhone } from "../support/factories";
import { deliver, withProviders } from "../support/messaging";

const { taqnyat, mail } = await withProviders({ SMS_CODES_PER_DAY: "8" });

const HERE = "127.0.0.1";
const ASKER = { locale: "en", clientAddress: HERE };
const NEWCOMER = "+966500000009";

beforeEach(() => setClock("2027-02-10T09:00:00Z"));

const ask = (phone) => requestCode("signInCode", phone, ASKER);
const use = (phone, code, more = {}) => signInByCode({ phone, code, ...more }, HERE);
const otherThan = (code) => (code === "000000" ? "000001" : "000000");

async function texted(phone) {
  must(await ask(phone));
  await deliver();
  return /\d{6}/.exec(taqnyat.textsTo(phone).at(-1))[0];
}

test("a new number needs only a name, and its code works once, even when it is sent twice at once", async () => {
  const code = await texted(NEWCOMER);
  expect(await use(NEWCOMER, code)).toMatchObject({ code: "nameForNewAccount" });
  const both = await Promise.all([1, 2].map(() => use(NEWCOMER, code, { name: "Noura" })));
  expect(both.map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect(await rowsOf("customers")).toMatchObject([
    { name: "Noura", phone: NEWCOMER, email: null, passwordHash: null },
  ]);
});

test("a code lasts 10 minutes, and is good for its own number and purpose alone", async () => {
  const sara = await makeCustomer();
  const ticket = must(await ask(sara.phone));
  await deliver();
  const [code] = /\d{6}/.exec(taqnyat.textsTo(sara.phone)[0]);
  expect((await use(NEWCOMER, code, { name: "Noura" })).ok).toBe(false);
  expect((await resetByCode(ticket, { code, password: "new secret" })).ok).toBe(false);
  setClock(instant(10));
  expect(await use(sara.phone, code)).toMatchObject({ code: "resetCodeSpent" });
});

test("five guesses end a code, however many are sent together", async () => {
  const { phone } = await makeCustomer();
  const code = await texted(phone);
  const guesses = await Promise.all(Array.from({ length: 8 }, () => use(phone, otherThan(code))));
  expect(guesses.filter((guess) => guess.code === "resetCodeWrong")).toHaveLength(5);
  expect(await use(phone, code)).toMatchObject({ code: "resetCodeSpent" });
});

test("either of two codes in flight works, and ends the other", async () => {
  const { phone } = await makeCustomer();
  const [first, second] = [await texted(phone), await texted(phone)];
  must(await use(phone, first));
  expect((await use(phone, second)).ok).toBe(false);
});

test("a flooded number gets three texts, and the answers are the same with an account or without", async () => {
  const { phone } = await makeCustomer();
  const flood = async (number) =>
    (await Promise.all([1, 2, 3, 4, 5].map(() => ask(number)))).map(({ code }) => code).sort();
  expect(await flood(phone)).toEqual(await flood(NEWCOMER));
  await deliver();
  expect([taqnyat.textsTo(phone).length, taqnyat.textsTo(NEWCOMER).length]).toEqual([3, 3]);
});

test("the shop's cap stops all codes for the day, and its owners are told once", async () => {
  const owner = await makeStaff();
  const answers = [];
  for (let count = 0; count < 10; count++) answers.push((await ask(uniquePhone())).code);
  await deliver();
  expect([answers.slice(7), taqnyat.received.length, await areCodesPaused()]).toEqual([
    [undefined, "codesPaused", "codesPaused"],
    8,
    true,
  ]);
  expect(mail.inboxOf(owner.email)).toHaveLength(1);
  setClock(instant(24 * 60));
  must(await ask(NEWCOMER));
});

test("whoever registered with another's number loses every way in once its holder proves it", async () => {
  const squatter = await makeCustomer({ passwordHash: "theirs" });
  await insert("googleAccounts", { sub: "1", email: squatter.email, customerId: squatter.id });
  const holder = must(await use(squatter.phone, await texted(squatter.phone)));

  expect([holder.outcome, await customerOfToken(squatter.token), await rowsOf("googleAccounts")]).toEqual([
    "secured",
    undefined,
    [],
  ]);
  expect((await rowOf("customers", squatter.id)).passwordHash).toBeNull();
  must(await requestResetLink(squatter.email, ASKER));
  await deliver();
  expect(mail.received).toEqual([]);

  must(await use(squatter.phone, await texted(squatter.phone)));
  expect(await customerOfToken(holder.token)).toBeDefined();
});

test("a number that is proved from its own account's session ends nothing", async () => {
  const sara = await makeCustomer({ passwordHash: "hers" });
  must(await use(sara.phone, await texted(sara.phone), { signedInAs: sara.id }));
  must(await use(sara.phone, await texted(sara.phone)));
  expect([(await rowOf("customers", sara.id)).passwordHash, (await customerOfToken(sara.token)).id]).toEqual([
    "hers",
    sara.id,
  ]);
});
