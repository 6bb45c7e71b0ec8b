import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { favoriteProductIds } from "~/domain/favorites/favorites.server";
import {
  makeAddress,
  makeCustomer,
  makePlaces,
  makeProduct,
  rowsOf,
  uniqueEmail,
  uniquePhone,
} from "../support/factories";
import { plainPicture } from "../support/files";
import { ARABIC, refusal, withApi } from "./support/api";

const api = withApi();

const registration = (values = {}) => ({
  ...{ name: "Sara Ali", email: uniqueEmail(), phone: uniquePhone(), date_of_birth: "03/25/1990", gender: "female" },
  ...{ password: "secret", confirmPassword: "secret", firebaseToken: "mock", ...values },
});

describe("registering and logging in", () => {
  test("make one account, however its phone is typed", async () => {
    const sent = registration({ phone: "٠٥٠٠٠٠٠٠٠١", email: " Sara@Example.COM " });
    const { body } = await api.post("/register", undefined, sent);
    expect(body.user).toEqual({
      id: expect.any(Number),
      ...{ name: "Sara Ali", email: "sara@example.com", phone: "+966500000001", gender: "female" },
      ...{ date_of_birth: "1990-03-25", bio: null, avatar: null },
    });
    const login = await api.post("/login", undefined, { phone: "+966500000001", password: "secret" });
    expect(login.body.token).not.toBe(body.token);
    expect((await api.get("/user-profile", login.body)).data).toEqual(body.user);

    await api.post("/logout", login.body);
    expect((await api.get("/user-profile", login.body)).status).toBe(401);
    expect((await api.get("/user-profile", body)).status).toBe(200);
  });

  test("name every wrong field at once, as it was sent", async () => {
    const wrong = { email: "sara", date_of_birth: "1990-02-30", confirmPassword: "other" };
    expect((await api.post("/register", undefined, registration(wrong))).body.errors).toEqual({
      email: ["Invalid email address"],
      date_of_birth: ["That month has no such day"],
      confirmPassword: ["Passwords must match"],
    });
    const { phone } = await makeCustomer();
    expect(refusal(await api.post("/register", undefined, registration({ phone })))).toEqual([
      422,
      "phoneTaken",
      "phone",
    ]);
  });

  test("refuse a wrong password in the words that apps look for, and then say how long to wait", async () => {
    const guess = { phone: (await makeCustomer()).phone, password: "wrong" };
    const first = await api.post("/login", undefined, guess);
    expect([first.status, first.body.message]).toEqual([401, "The provided credentials are incorrect."]);
    await Promise.all(Array.from({ length: 7 }, () => api.post("/login", undefined, guess)));
    const ninth = await api.post("/login", undefined, guess);
    expect(refusal(ninth)).toEqual([429, "tooManyTries"]);
    expect(Number(ninth.headers["retry-after"])).toSatisfy((seconds) => seconds > 0 && seconds <= 15 * 60);
  });
});

describe("the profile", () => {
  const identity = ({ name, email, phone }) => ({ name, email, phone });

  test("takes an avatar, keeps what is left out and removes what is sent empty", async () => {
    const customer = await makeCustomer({ gender: "female", bio: "Florist", dateOfBirth: "1990-03-25" });
    const form = { ...identity(customer), name: "سارة", bio: "", image: await plainPicture() };
    const { body } = await api.postForm("/update-profile", customer, form);
    expect(body.token).toBe(customer.token);
    expect(body.user).toMatchObject({ name: "سارة", gender: "female", date_of_birth: "1990-03-25", bio: null });
    expect(await sharp((await api.follow(body.user.avatar)).bytes).metadata()).toMatchObject({
      format: "jpeg",
      width: 400,
    });
  });

  test("changes nothing when its picture or any field is refused", async () => {
    const [customer, other] = [await makeCustomer(), await makeCustomer()];
    const update = (form) => api.postForm("/update-profile", customer, { ...identity(customer), name: "New", ...form });
    expect(refusal(await update({ image: Buffer.from("text") }))).toEqual([422, "pictureUnreadable", "image"]);
    expect(refusal(await update({ image: Buffer.alloc(31 * 2 ** 20) }))).toEqual([413, "pictureTooLarge", "image"]);
    expect(refusal(await update({ image: await plainPicture(), email: other.email }))).toEqual([
      422,
      "emailTaken",
      "email",
    ]);
    expect((await api.get("/user-profile", customer)).data).toMatchObject({ name: "Sara Ali", avatar: null });
  });

  test("with a new password ends the other tokens", async () => {
    const { body: first } = await api.post("/register", undefined, registration());
    const { body: second } = await api.post("/login", undefined, { phone: first.user.phone, password: "secret" });
    await api.postForm("/update-profile", second, { ...identity(first.user), password: "another" });
    expect([(await api.get("/user-profile", first)).status, (await api.get("/user-profile", second)).status]).toEqual([
      401, 200,
    ]);
    expect((await api.post("/login", undefined, { phone: first.user.phone, password: "another" })).status).toBe(200);
  });

  test("once deleted ends its token and frees its phone", async () => {
    const customer = await makeCustomer();
    expect((await api.delete("/delete-account", customer)).body.message).toBe("Your account has been deleted");
    expect((await api.get("/user-profile", customer)).status).toBe(401);
    expect((await api.post("/register", undefined, registration({ phone: customer.phone }))).status).toBe(200);
  });
});

test("a favourite toggles, and is deleted by its own id", async () => {
  const customer = await makeCustomer();
  const [rose, lily] = [await makeProduct(), await makeProduct({ price: 24_950 })];
  const toggle = (product_id) => api.post("/favorites", customer, { user_id: customer.id, product_id }, ARABIC);
  expect((await toggle(rose)).body.message).toBe("أُضيف إلى المفضلة");
  const { data: added } = await toggle(lily);
  expect((await toggle(rose)).body).toMatchObject({ data: null, message: "أُزيل من المفضلة" });
  expect((await api.get("/favorites", customer)).data).toMatchObject([
    { id: added.id, product_id: lily, product: { price: 249.5 } },
  ]);
  expect(await favoriteProductIds(customer.id)).toEqual([lily]);

  await api.delete(`/favorites/${added.id}`, customer);
  expect((await api.get("/favorites", customer)).data).toEqual([]);
  expect(refusal(await toggle(999_999))).toEqual([422, "productUnavailable", "product_id"]);
});

test("an address is saved, replaced and deleted, and there is always one default", async () => {
  const [customer, { cityId }] = [await makeCustomer(), await makePlaces()];
  const fromSite = await makeAddress(customer, cityId, { shortCode: "RRRD2929", buildingNumber: "7" });
  const sent = { phone: "+966500000002", description: "Tower B", type: "Office", maps_name: "King Fahd Road" };
  const numbers = { building_number: "12", apartment_number: "4", is_default: true };
  const { data: office } = await api.post("/addresses", customer, {
    ...sent,
    ...numbers,
    city: cityId,
    latitude: 24.7136,
    longitude: 46.6753,
  });
  expect(office).toEqual({
    ...{ id: office.id, ...sent, ...numbers, location: "24.7136,46.6753", short_code: null, district_id: null },
    city: { id: cityId, e_name: "Abha", a_name: "أبها" },
  });

  const replaced = await api.put(`/addresses/${fromSite}`, customer, { ...sent, city: cityId });
  expect(replaced.data).toMatchObject({
    id: fromSite,
    description: "Tower B",
    building_number: null,
    short_code: "RRRD2929",
  });
  expect(refusal(await api.put(`/addresses/${fromSite}`, customer, { ...sent, city: 999 }))).toEqual([
    422,
    "cityRequired",
    "city",
  ]);

  await api.delete(`/addresses/${office.id}`, customer);
  expect((await api.get("/addresses", customer)).data).toMatchObject([{ id: fromSite, is_default: true }]);
});

test("a message to the shop is kept, with its language", async () => {
  const message = { name: "ريم", email: uniqueEmail(), message: "هل توصلون إلى الطائف؟" };
  expect((await api.post("/contactus", undefined, message, ARABIC)).data).toEqual({ ...message, phone: null });
  expect(await rowsOf("contactMessages")).toMatchObject([{ ...message, locale: "ar" }]);
});
