import { expect, test } from "vitest";
import { newSetUpToken, opensSetUp, setUpOwner } from "~/domain/staff/first-owner.server";
import { firstOwnerSchema } from "~/domain/staff/schemas";
import { signInStaff, staffOfToken } from "~/domain/staff/sessions.server";
import { addStaff, changeOwnPassword, removeStaff, updateStaff } from "~/domain/staff/staff.server";
import { setClock, withFreshDatabase } from "../support/database";
import { makeStaff, must, rowsOf } from "../support/factories";

withFreshDatabase();

const reem = { name: "Reem", email: "reem@example.com", password: "a long passphrase" };
const signIn = (password = reem.password) => signInStaff({ email: reem.email, password }, "127.0.0.1");

test("of two set-up links used at once one makes an owner, and none is made or works after that", async () => {
  const links = [await newSetUpToken(), await newSetUpToken()];
  expect(await staffOfToken(links[0])).toBeUndefined();
  const results = await Promise.all(
    links.map((link, index) => setUpOwner(link, { ...reem, email: `${index}@example.com` })),
  );

  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await rowsOf("staff")).toMatchObject([{ role: "owner" }]);
  expect([await newSetUpToken(), await opensSetUp(links[0]), await opensSetUp(links[1])]).toEqual([
    undefined,
    false,
    false,
  ]);
});

test("a set-up link lasts a day, and a florist's session is not one", async () => {
  setClock("2027-02-13T09:00:00Z");
  const link = await newSetUpToken();
  expect(await opensSetUp((await makeStaff("florist")).token)).toBe(false);
  expect(await opensSetUp(link)).toBe(true);
  setClock("2027-02-14T09:00:00Z");
  expect(await setUpOwner(link, reem)).toMatchObject({ code: "notFound" });
});

test("wrong guesses are limited, and a reset clears them and signs the member out", async () => {
  const id = must(await addStaff({ ...reem, role: "florist" }, reem.password));
  const session = must(await signIn());
  for (let guess = 0; guess < 8; guess++)
    expect(await signIn("wrong")).toMatchObject({ code: "wrongStaffCredentials" });
  expect(await signIn()).toMatchObject({ code: "tooManyTries" });

  must(await updateStaff(id, { ...reem, role: "florist" }, "another passphrase"));
  expect(await staffOfToken(session)).toBeUndefined();
  expect(await staffOfToken(must(await signIn("another passphrase")))).toEqual({
    id,
    name: "Reem",
    email: reem.email,
    role: "florist",
    branchIds: [],
  });
  expect(JSON.stringify([await rowsOf("staff"), await rowsOf("staffTokens")])).not.toMatch(
    new RegExp(`passphrase|${session}`),
  );
});

test("changing one's own password needs the current one, and ends the other sessions", async () => {
  must(await addStaff({ ...reem, role: "florist" }, reem.password));
  const old = must(await signIn());
  const member = await staffOfToken(old);
  const change = (currentPassword) =>
    changeOwnPassword(member, { currentPassword, password: "another passphrase" }, "::1");

  expect(await change("wrong")).toMatchObject({ code: "currentPasswordWrong" });
  expect(await staffOfToken(must(await change(reem.password)))).toEqual(member);
  expect(await staffOfToken(old)).toBeUndefined();
});

test("the shop always keeps an owner, even when two remove each other at once", async () => {
  const [first, second] = [await makeStaff(), await makeStaff()];
  const results = await Promise.all([removeStaff(first.id), updateStaff(second.id, { ...second, suspended: true })]);
  expect(results.map(({ code }) => code).sort()).toEqual(["lastOwner", undefined]);

  const last = (await rowsOf("staff")).find(({ suspended }) => !suspended);
  expect(await updateStaff(last.id, { ...last, branchIds: [], role: "florist" })).toMatchObject({ code: "lastOwner" });
  expect(await addStaff({ ...reem, email: last.email, role: "owner" }, reem.password)).toMatchObject({
    code: "emailTaken",
  });
});

test("passwords that differ are reported beside the form's other errors", () => {
  const { error } = firstOwnerSchema.safeParse({ ...reem, email: undefined, confirmPassword: "another passphrase" });
  expect(error.issues.map(({ message }) => message)).toEqual(["emailRequired", "passwordsDiffer"]);
});
