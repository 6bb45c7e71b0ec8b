import { hashPassword } from "~/domain/passwords/hash.server";
import { makeCustomer, makeStaff } from "./factories";
import { cookieOf, staffCookieOf } from "./http";

// A scene sets its page up afresh, and returns who opens which path and what they type.

export const PASSWORD = "jasmine tea";
export const NEW_PASSWORD = { password: "a new passphrase", confirmPassword: "a new passphrase" };
export const ADDRESS = { description: "A green door", phone: "0500000009" };

let passwordHash: Promise<string> | undefined;
export const withPassword = async () => {
  passwordHash ??= hashPassword(PASSWORD);
  return { passwordHash: await passwordHash };
};

export const asVisitor = (scene) => async () => ({ cookies: [], ...(await scene()) });

export const asCustomer = (scene) => async () => {
  const customer = await makeCustomer(await withPassword());
  return { cookies: [await cookieOf(customer)], ...(await scene(customer)) };
};

export const asOwner = (scene) => async () => {
  const owner = await makeStaff("owner", await withPassword());
  return { cookies: [await staffCookieOf(owner)], ...(await scene(owner)) };
};

export const at =
  (path, typed = {}) =>
  () => ({ path, typed });
