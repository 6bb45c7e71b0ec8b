import { beforeEach, describe, expect, test } from "vitest";
import { labelOf } from "~/components/admin/editing/edit-input";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { listCategories } from "~/domain/catalog/collections.server";
import { newestIn } from "~/domain/catalog/listings.server";
import { morePicturesOf } from "~/domain/catalog/products.server";
import { findOrder } from "~/domain/orders/orders.server";
import { getSettings } from "~/domain/settings/settings.server";
import { asTyped, schemaOf } from "~/domain/workflows/editing/form";
import { LIST_NAMES, LISTS } from "~/domain/workflows/editing/lists";
import { variantForm } from "~/domain/workflows/editing/product-forms";
import { readSettingsSection, saveSettingsSection } from "~/domain/workflows/editing/settings-store.server";
import { contentPageForm, SETTINGS_FORMS } from "~/domain/workflows/editing/shop-forms";
import { STORES } from "~/domain/workflows/editing/stores.server";
import { translatorFor } from "~/i18n/resources.server";
import { withFreshDatabase } from "../support/database";
import { fillCart, makeCustomer, makeOrder, must, pickupChoices, rowOf, variantOf } from "../support/factories";

const [FIRST_PICTURE, SECOND_PICTURE] = ["a", "b"].map((digit) => digit.repeat(20));
const RETURNS = { returnTermsEn: "None", returnTermsAr: "لا يوجد" };
const NAMES = { nameEn: "Roses", nameAr: "ورد" };

/** A record of each list, as its form shows it. Each refers only to those before it. */
const TYPED = {
  categories: { ...NAMES, position: "1" },
  occasions: { ...NAMES, picture: FIRST_PICTURE, position: "1" },
  products: {
    ...{ ...NAMES, descriptionEn: "Two\nlines", descriptionAr: "سطر", price: "1,250.50", categoryId: "1", sku: "R-1" },
    ...{ stock: "5", stockShown: "5", preparationMinutes: "30", occasionIds: ["1"], bestSeller: "on" },
    ...{ picture: FIRST_PICTURE, picturePlace: "1", picture2: SECOND_PICTURE, picture2Place: "2" },
    ...{ variantCount: "1", colours: ["red", "white"], salePrice: "0.50", saleEnds: "2020-02-14", addonGroupIds: [] },
  },
  "addon-groups": { ...NAMES, categoryIds: ["1"], position: "1" },
  addons: { ...NAMES, price: "15.50", groupId: "1", position: "1" },
  cards: { ...NAMES, picture: FIRST_PICTURE, position: "1" },
  coupons: { code: "EID", reduction: "15%", firstDay: "2020-01-01", maxUses: "9", minimum: "100", uses: "0" },
  cities: { ...NAMES, centre: "18.2, 42.5", reachKm: "40", deliveryFee: "30", position: "1" },
  branches: {
    ...{ ...NAMES, addressEn: "1 Main Street", addressAr: "الشارع العام", hoursEn: "9 to 9", hoursAr: "9 إلى 9" },
    ...{ cityId: "1", phone: "170000000", point: "18.2, 42.5", position: "1" },
  },
  zones: {
    ...NAMES,
    cityId: "1",
    branchId: "1",
    deliveryFee: "15",
    minimum: "80",
    radiusKm: "5",
    districts: "Al Olaya | العليا\nالملقا",
    position: "1",
  },
  slots: {
    ...{ place: "branch-1", capacity: "40", starts: "21:00", ends: "00:00", cutoff: "22:30", closesDayBefore: "on" },
    weekdays: [..."0123456"],
  },
  "special-days": { day: "2090-02-14", kind: "peak", onlyAt: "city-1", peakCapacity: "150" },
  carousel: {
    ...{ titleEn: "Eid", titleAr: "العيد", textEn: "Gifts", textAr: "هدايا", actionEn: "Shop", actionAr: "تسوق" },
    ...{ path: "/categories/1", background: "#f5e9e4", picture: FIRST_PICTURE, position: "1" },
  },
  seasons: {
    titleEn: "Eid",
    titleAr: "العيد",
    textEn: "Gifts",
    textAr: "هدايا",
    actionEn: "Shop",
    actionAr: "تسوق",
    firstDay: "2090-03-01",
    lastDay: "2090-03-09",
    occasionId: "1",
    background: "#f5e9e4",
    picture: FIRST_PICTURE,
    firstSection: "freshPicks",
  },
  gallery: { ...NAMES, picture: FIRST_PICTURE, position: "1", hidden: "on" },
  redirects: { fromPath: "/collections/roses", toPath: "/categories/1" },
  staff: { name: "Faisal", email: "faisal@example.com", role: "florist", branchIds: ["1"] },
};

const save = (name, changes = {}, id?) =>
  STORES[name].save(schemaOf(LISTS[name].form).parse({ ...TYPED[name], ...changes }), id);

function problemsIn(form, typed) {
  const { error } = schemaOf(form).safeParse(typed);
  return error?.issues.map(({ path, message }) => `${path}: ${message}`) ?? [];
}

describe("lists", () => {
  withFreshDatabase();
  beforeEach(async () => {
    for (const name of Object.keys(TYPED)) must(await save(name, { password: "a long passphrase" }));
  });

  test("each shows a record again exactly as it was typed, and saves it unchanged", async () => {
    for (const name of LIST_NAMES) {
      must(await save(name, {}, 1));
      expect(asTyped(LISTS[name].form, await STORES[name].find(1)), name).toEqual(TYPED[name]);
      expect((await STORES[name].page(1, "")).total, name).toBe(1);
      expect(await save(name, { sku: "R-2", code: "X", email: "x@example.com" }, 99), name).toMatchObject({
        code: "notFound",
      });
    }
    expect(await rowOf("slots", 1)).toMatchObject({ cityId: null, branchId: 1, ends: 1440, cutoff: -90 });
    expect(await rowOf("coupons", 1)).toMatchObject({ kind: "percent", value: 15, minimum: 10_000 });
  });

  test("editing, hiding or deleting never alters a past order", async () => {
    const sara = await makeCustomer();
    await fillCart(sara, 1);
    must(await applyCoupon(sara.id, "eid"));
    const extras = { addons: [{ addonId: 1, quantity: 1 }], personalization: { cardDesignId: 1 } };
    const id = await makeOrder(sara, pickupChoices({ branchId: 1, branchSlotId: 1 }), 1, extras);
    const placed = await findOrder(sara.id, id);

    const changes = { nameEn: "New", price: "1", picture: SECOND_PICTURE, code: "NEW", starts: "08:00", hidden: "on" };
    for (const name of [
      "products",
      "categories",
      "addons",
      "addon-groups",
      "cards",
      "coupons",
      "cities",
      "branches",
      "slots",
    ]) {
      must(await save(name, changes, 1));
      expect(await STORES[name].remove(1), name).toMatchObject({ code: "inUse" });
    }
    must(await STORES.seasons.remove(1));
    must(await STORES.occasions.remove(1));
    expect(await findOrder(sara.id, id)).toEqual(placed);
    expect((await rowOf("coupons", 1)).uses).toBe(1);
  });

  test("saving a product keeps the stock that sold meanwhile, unless it was counted anew", async () => {
    await makeOrder(await makeCustomer(), pickupChoices({ branchId: 1, branchSlotId: 1 }), 1);
    must(await save("products", { nameEn: "Tulips" }, 1));
    expect((await variantOf(1)).stock).toBe(4);
    expect(await newestIn({ kind: "search", query: "tulip" }, 9)).toHaveLength(1);
    must(await save("products", { stock: "", stockShown: "4" }, 1));
    expect((await variantOf(1)).stock).toBeNull();
  });

  test("a product's pictures close up, and its SKU is its own", async () => {
    must(await save("products", { picture: "" }, 1));
    expect([(await rowOf("products", 1)).picture, await morePicturesOf(1)]).toEqual([SECOND_PICTURE, []]);
    expect(await save("products", { sku: "r-1" })).toMatchObject({ code: "valueTaken", field: "sku" });
    expect(await save("products", { sku: "", categoryId: "9" })).toMatchObject({ code: "choiceGone" });
    expect((await variantOf(must(await save("products", { sku: "" })))).sku).toMatch(/^P-[A-Z\d]{8}$/);
  });

  test("a record takes its place in the list, and the others close up", async () => {
    const names = async () => (await listCategories()).map(({ name }) => name.en);
    must(await save("categories", { nameEn: "Cakes", position: "" }));
    const plants = must(await save("categories", { nameEn: "Plants", position: "1" }));
    expect(await names()).toEqual(["Plants", "Roses", "Cakes"]);
    must(await save("categories", { nameEn: "Plants", position: "2" }, plants));
    expect(await names()).toEqual(["Roses", "Plants", "Cakes"]);
  });

  test("each section of the settings reads back as typed, and leaves the others alone", async () => {
    const typed = {
      shop: { ...NAMES, descriptionEn: "Fresh", descriptionAr: "طازج", logo: FIRST_PICTURE, hotline: "920000001" },
      payment: {
        freeDeliveryFrom: "0",
        bankNameEn: "B",
        bankNameAr: "ب",
        holderEn: "H",
        holderAr: "ح",
        iban: "SA1000000000000000000000",
      },
      legal: {
        commercialRegistration: "1010000000",
        vatNumber: "300000000000003",
        vatPercent: "7.5",
        addressEn: "Abha",
        addressAr: "أبها",
        ...RETURNS,
      },
      seller: {
        legalName: "مؤسسة الورد",
        commercialRegistration: "1010000000",
        vatNumber: "300000000000003",
        street: "شارع",
        buildingNumber: "0012",
        district: "حي",
        city: "أبها",
        postalCode: "62521",
      },
      privacy: { giftDataDays: "90" },
      marketing: { asksForReviews: "on" },
      links: { x: "https://x.example/roses", ios: "https://apps.example/roses" },
    };
    for (const [name, form] of Object.entries(SETTINGS_FORMS))
      await saveSettingsSection(name, schemaOf(form).parse(typed[name]));
    for (const [name, form] of Object.entries(SETTINGS_FORMS)) {
      expect(asTyped(form, await readSettingsSection(name))).toMatchObject(typed[name]);
    }
    expect(await getSettings()).toMatchObject({
      ...{ supportHours: null, openUnpaidOrders: null, cashOnPeakDays: false, vatPercent: 7.5 },
      ...{ socialLinks: { x: typed.links.x }, appLinks: { ios: typed.links.ios } },
    });
  });
});

test.each([
  ["coupons", { reduction: "12.5%" }, "reduction: reductionInvalid"],
  ["coupons", { reduction: "101%" }, "reduction: reductionInvalid"],
  ["coupons", { lastDay: "2019-12-31" }, "lastDay: endsBeforeStart"],
  ["slots", { ends: "20:00" }, "ends: endsBeforeStart"],
  ["slots", { closesDayBefore: "" }, "cutoff: cutoffAfterStart"],
  ["slots", { weekdays: undefined }, "weekdays: weekdaysRequired"],
  ["slots", { starts: "25:00" }, "starts: timeInvalid"],
  ["branches", { point: "near the mosque" }, "point: pointInvalid"],
  ["carousel", { path: "//other.example" }, "path: pathInvalid"],
  ["carousel", { background: "#173f35" }, "background: colourTooDark"],
  ["carousel", { background: "red; color: blue" }, "background: colourTooDark"],
  ["seasons", { lastDay: "2090-02-28" }, "lastDay: endsBeforeStart"],
  ["cards", { picture: "../../secret" }, "picture: pictureRequired"],
  ["products", { price: "-5" }, "price: priceInvalid"],
  ["staff", { password: "short" }, "password: staffPasswordTooShort"],
])("%s refuses %j", (name, change, problem) => {
  expect(problemsIn(LISTS[name].form, { ...TYPED[name], ...change })).toEqual([problem]);
});

test("settings refuse what would break an invoice, a transfer or a link", () => {
  const { shop, payment, legal, links } = SETTINGS_FORMS;
  const described = { ...NAMES, descriptionEn: "Fresh", descriptionAr: "طازج" };
  expect(problemsIn(shop, { ...described, nameEn: "a".repeat(127), nameAr: "و".repeat(64) })).toEqual([
    "nameAr: shopNameTooLong",
  ]);
  expect(problemsIn(shop, { ...described, supportHoursEn: "9 to 9" })).toEqual(["supportHoursAr: neededWithOthers"]);
  expect(problemsIn(legal, { ...RETURNS, vatNumber: "300000000000003", vatPercent: "15" })).toEqual([
    "addressEn: sellerAddressRequired",
    "addressAr: sellerAddressRequired",
  ]);
  expect(problemsIn(payment, { freeDeliveryFrom: "0", iban: "SA10 0000 0000 0000 0000 0001" })).toEqual([
    "iban: ibanMistyped",
  ]);
  expect(problemsIn(legal, { ...RETURNS, vatNumber: "123", vatPercent: "١٥٪" })).toEqual([
    "vatNumber: vatNumberInvalid",
  ]);
  expect(problemsIn(links, { x: "javascript:alert(1)" })).toEqual(["x: linkInvalid"]);
});

test("every field has a label", () => {
  const forms = [
    ...Object.values(LISTS).map(({ form }) => form),
    ...Object.values(SETTINGS_FORMS),
    contentPageForm,
    variantForm,
  ];
  const labels = forms.flatMap(({ inputs }) => Object.keys(inputs).map((name) => labelOf(translatorFor("en"), name)));
  expect([...new Set(labels.filter((label) => label.startsWith("admin.")))]).toEqual(["admin.fields.stockShown"]);
});
