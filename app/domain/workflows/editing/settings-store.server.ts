import { flag } from "~/.server/platform/db/values";
import { type Settings, SOCIAL_NETWORKS } from "~/domain/settings/settings";
import { getSettings, saveSettings } from "~/domain/settings/settings.server";
import { formatNationalAddress } from "~/domain/shared/parties";
import { WALLETS } from "~/domain/shared/payment-methods";
import type { Result } from "~/domain/shared/result";
import { done } from "~/domain/shared/result";
import { isVatGroup } from "~/domain/zatca/document";
import { refusalOfSettings } from "~/domain/zatca/onboarding.server";
import type { Bilingual } from "~/i18n/locale";
import type { FieldsOf, Values } from "./form";
import type { SETTINGS_FORMS, SettingsSection } from "./shop-forms";

interface Section<Fields = Values> {
  read(settings: Settings): Fields;
  write(values: Fields, stored: Settings): Partial<Settings>;
}

function split<Name extends string>(
  name: Name,
  text: Bilingual | null | undefined,
): Record<`${Name}${"En" | "Ar"}`, string> {
  return { [`${name}En`]: text?.en ?? "", [`${name}Ar`]: text?.ar ?? "" } as Record<`${Name}${"En" | "Ar"}`, string>;
}

const joined = (en: string | null, ar: string | null): Bilingual | null => (en && ar ? { en, ar } : null);

function given<Name extends string>(
  values: Record<Name, string | null>,
  names: readonly Name[],
): Partial<Record<Name, string>> {
  return Object.fromEntries(names.flatMap((name) => (values[name] ? [[name, values[name]]] : []))) as Partial<
    Record<Name, string>
  >;
}

const NO_LINKS = { instagram: null, x: null, snapchat: null, tiktok: null, whatsapp: null, ios: null, android: null };

const SECTIONS: { [Name in SettingsSection]: Section<FieldsOf<(typeof SETTINGS_FORMS)[Name]>> } = {
  shop: {
    read: ({ name, description, logo, hotline, email, supportHours }) => ({
      ...split("name", name),
      ...split("description", description),
      ...split("supportHours", supportHours),
      logo,
      hotline,
      shopEmail: email,
    }),
    write: (values) => ({
      name: { en: values.nameEn, ar: values.nameAr },
      description: { en: values.descriptionEn, ar: values.descriptionAr },
      supportHours: joined(values.supportHoursEn, values.supportHoursAr),
      logo: values.logo,
      hotline: values.hotline,
      email: values.shopEmail,
    }),
  },
  payment: {
    read: ({ freeDeliveryFrom, openUnpaidOrders, cashOnPeakDays, wallets, bank }) => ({
      applePay: flag(wallets.includes("applePay")),
      stcPay: flag(wallets.includes("stcPay")),
      freeDeliveryFrom,
      openUnpaidOrders,
      cashOnPeakDays: flag(cashOnPeakDays),
      ...split("bankName", bank?.bankName),
      ...split("holder", bank?.holder),
      iban: bank?.iban ?? null,
    }),
    write({ freeDeliveryFrom, openUnpaidOrders, cashOnPeakDays, iban, ...names }) {
      const bankName = joined(names.bankNameEn, names.bankNameAr);
      const holder = joined(names.holderEn, names.holderAr);
      const bank = bankName && holder && iban ? { bankName, holder, iban } : null;
      return {
        freeDeliveryFrom,
        openUnpaidOrders: openUnpaidOrders || null,
        cashOnPeakDays: cashOnPeakDays === 1,
        wallets: WALLETS.filter((wallet) => names[wallet]),
        bank,
      };
    },
  },
  legal: {
    read: ({ commercialRegistration, vatNumber, vatPercent, address, returnTerms }) => ({
      commercialRegistration,
      vatNumber,
      vatPercent,
      ...split("address", address),
      ...split("returnTerms", returnTerms),
    }),
    write: ({ addressEn, addressAr, returnTermsEn: en, returnTermsAr: ar, ...numbers }) => ({
      ...numbers,
      address: joined(addressEn, addressAr),
      returnTerms: { en, ar },
    }),
  },
  seller: {
    read({ legalSeller, commercialRegistration, vatNumber }) {
      const {
        name = "",
        groupTin = null,
        street = "",
        buildingNumber = "",
        district = "",
        city = "",
        postalCode = "",
      } = legalSeller ?? {};
      return {
        legalName: name,
        commercialRegistration: commercialRegistration ?? "",
        vatNumber: vatNumber ?? "",
        groupTin,
        street,
        buildingNumber,
        district,
        city,
        postalCode,
      };
    },
    write({ legalName: name, commercialRegistration, vatNumber, groupTin, ...parts }, { address }) {
      const written = formatNationalAddress(parts);
      // Every tax invoice needs an address, also before the shop connects.
      return {
        commercialRegistration,
        vatNumber,
        address: address ?? { en: written, ar: written },
        legalSeller: { name, ...parts, groupTin: isVatGroup(vatNumber) ? groupTin : null },
      };
    },
  },
  privacy: { read: ({ giftDataDays }) => ({ giftDataDays }), write: ({ giftDataDays }) => ({ giftDataDays }) },
  marketing: {
    read: ({ asksForReviews }) => ({ asksForReviews: flag(asksForReviews) }),
    write: ({ asksForReviews }) => ({ asksForReviews: asksForReviews === 1 }),
  },

  links: {
    read: ({ socialLinks, appLinks }) => ({ ...NO_LINKS, ...socialLinks, ...appLinks }),
    write: (values) => ({ socialLinks: given(values, SOCIAL_NETWORKS), appLinks: given(values, ["ios", "android"]) }),
  },
};

export async function readSettingsSection(name: SettingsSection): Promise<Values> {
  return SECTIONS[name].read(await getSettings());
}

/** `values` are what that section's form accepted. */
export async function saveSettingsSection(name: SettingsSection, values: Values): Promise<Result> {
  const section: Section = SECTIONS[name];
  const changes = section.write(values, await getSettings());
  const unreportable = await refusalOfSettings(changes);
  if (unreportable) return unreportable;
  await saveSettings(changes);
  return done;
}
