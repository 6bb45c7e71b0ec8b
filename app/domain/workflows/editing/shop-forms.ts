import { oneOf, paragraphs, wholeNumber } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import { WALLETS } from "~/domain/shared/payment-methods";
import { commercialRegistration, shaped, vatNumber } from "~/domain/shared/registration-numbers";
import { staffPassword } from "~/domain/staff/schemas";
import { ROLES } from "~/domain/staff/staff";
import { isVatGroup } from "~/domain/zatca/document";
import { addressPart, buildingNumber, postalCode } from "~/domain/zatca/schemas";
import { type EditForm, editForm, type Values } from "./form";
import {
  bilingual,
  count,
  email,
  input,
  link,
  maybe,
  money,
  oneFrom,
  optionalPicture,
  phone,
  someFrom,
  text,
  tick,
} from "./inputs";
import { iban, percentage, shopName } from "./readers";

/** Each group is filled in whole or not at all. */
function together(...groups: string[][]): NonNullable<EditForm["check"]> {
  return (values: Values) => {
    const begun = groups.filter((names) => names.some((name) => values[name] !== null));
    const empty = begun.flat().filter((name) => values[name] === null);
    return empty.length > 0 && { field: empty, problem: "neededWithOthers" };
  };
}

const shop = editForm({
  inputs: {
    ...bilingual("name", input("text", shopName)),
    ...bilingual("description", input("area", paragraphs(300))),
    logo: optionalPicture,
    hotline: maybe(phone),
    shopEmail: maybe(email),
    ...bilingual("supportHours", maybe(text(120))),
  },
  check: together(["supportHoursEn", "supportHoursAr"]),
});

const payment = editForm({
  inputs: {
    freeDeliveryFrom: money,
    openUnpaidOrders: maybe(count),
    cashOnPeakDays: tick,
    applePay: tick,
    stcPay: tick,
    ...bilingual("bankName", maybe(text(80))),
    ...bilingual("holder", maybe(text(120))),
    iban: maybe(input("code", iban)),
  },
  addedLater: [...WALLETS],
  check: together(["bankNameEn", "bankNameAr", "holderEn", "holderAr", "iban"]),
});

const legal = editForm({
  inputs: {
    commercialRegistration: maybe(input("code", commercialRegistration)),
    vatNumber: maybe(input("code", vatNumber)),
    vatPercent: input("code", percentage),
    ...bilingual("address", maybe(text(200))),
    ...bilingual("returnTerms", input("area", paragraphs(400))),
  },
  check: (values) =>
    values.vatNumber !== null && values.addressEn === null && values.addressAr === null
      ? { field: ["addressEn", "addressAr"], problem: "sellerAddressRequired" }
      : together(["addressEn", "addressAr"])(values),
});

const anyLink = maybe(link);
const links = editForm({
  inputs: {
    instagram: anyLink,
    x: anyLink,
    snapchat: anyLink,
    tiktok: anyLink,
    whatsapp: anyLink,
    ios: anyLink,
    android: anyLink,
  },
});

const seller = editForm({
  inputs: {
    legalName: input("text", shopName),
    commercialRegistration: input("code", commercialRegistration),
    vatNumber: input("code", vatNumber),
    groupTin: maybe(input("code", shaped(/^\d{10}$/, "tinInvalid"))),
    street: input("text", addressPart),
    buildingNumber: input("code", buildingNumber),
    district: input("text", addressPart),
    city: input("text", addressPart),
    postalCode: input("code", postalCode),
  },
  check: (values) =>
    isVatGroup(values.vatNumber) && values.groupTin === null && { field: "groupTin", problem: "tinInvalid" },
});

const privacy = editForm({ inputs: { giftDataDays: maybe(input("number", wholeNumber(1, 3650, "daysInvalid"))) } });

const marketing = editForm({ inputs: { asksForReviews: tick } });

export const SETTINGS_FORMS = { shop, payment, legal, seller, privacy, marketing, links };
export type SettingsSection = keyof typeof SETTINGS_FORMS;
export const SETTINGS_SECTIONS = Object.keys(SETTINGS_FORMS) as SettingsSection[];

export const contentPageForm = editForm({
  inputs: bilingual("body", maybe(input("page", paragraphs(12_000)))),
  check: together(["bodyEn", "bodyAr"]),
});

export const staffForm = editForm({
  inputs: {
    name: text(100),
    email,
    role: oneFrom("roles", oneOf(ROLES)),
    branchIds: someFrom("branches"),
    password: maybe(input("password", staffPassword)),
    suspended: tick,
  },
  defaults: { role: "florist" },
  addedLater: ["branchIds"],
  needsChoices: { branchIds: 2 },
});

export const reviewForm = editForm({
  inputs: {
    answer: maybe(input("area", paragraphs(LIMITS.reviewCharacters))),
    hiddenReason: maybe(text(200)),
    removesPhoto: tick,
  },
});
