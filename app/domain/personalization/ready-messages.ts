import { foldForSearch } from "~/domain/shared/text";
import type { Bilingual, Locale } from "~/i18n/locale";
import { LOCALES } from "~/i18n/locale";

/** Each is for the occasions whose folded name it matches, since an owner names their own. The last suits any. */
const READY: [occasion: RegExp, message: Bilingual][] = [
  [
    /birthday|ميلاد/,
    { en: "Happy birthday! Wishing you a beautiful year.", ar: "كل عام وأنت بخير، وعسى أيامك كلها فرح" },
  ],
  [
    /\beid\b|^(ال)?عيد$|الفطر|الاضحي/,
    { en: "Eid Mubarak to you and your family.", ar: "عيدكم مبارك، وعساكم من عوّاده" },
  ],
  [/ramadan|رمضان/, { en: "Ramadan Kareem, with warm wishes.", ar: "مبارك عليكم الشهر، وتقبّل الله طاعتكم" }],
  [/graduat|تخرج/, { en: "Congratulations, graduate! So proud of you.", ar: "ألف مبروك التخرج، ومنها للأعلى" }],
  [
    /baby|born|مولود|مواليد/,
    { en: "Congratulations on your little one!", ar: "الحمد لله على السلامة، ويتربّى في عزّكم" },
  ],
  [
    /wedding|engage|زواج|زفاف|خطوبه/,
    { en: "Wishing you both a lifetime of happiness.", ar: "بارك الله لكما وبارك عليكما وجمع بينكما في خير" },
  ],
  [/get well|سلامه|سلامتك|شفاء/, { en: "Get well soon. Thinking of you.", ar: "سلامتك، ما تشوف شر وطهور إن شاء الله" }],
  [/mother|الام$/, { en: "For the dearest mum, with all my love.", ar: "لأغلى أم، الله يحفظك ويطوّل بعمرك" }],
  [/thank|شكر/, { en: "Thank you for everything.", ar: "شكرًا من القلب على كل شيء" }],
  [/^/, { en: "Just to make your day brighter.", ar: "هدية بسيطة لقلب غالي" }],
];

const MOST_OCCASIONS = 3;

/** A few for these occasions. The recipient may read another language than the buyer, so each comes in both. */
export function readyMessages(occasions: Bilingual[], first: Locale): string[] {
  const names = ["", ...occasions.flatMap(({ en, ar }) => [en, ar].map(foldForSearch))];
  const fitting = READY.filter(([occasion]) => names.some((name) => occasion.test(name))).slice(0, MOST_OCCASIONS);
  return [first, ...LOCALES.filter((locale) => locale !== first)].flatMap((locale) =>
    fitting.map(([, message]) => message[locale]),
  );
}

const isReady = (line: string): boolean => READY.some(([, { en, ar }]) => line === en || line === ar);

/** A ready message takes the place of another, and goes below the shopper's own words. */
export function withReadyMessage(typed: string, ready: string): string {
  return [...typed.split("\n").filter((line) => !isReady(line)), ready].join("\n").trim();
}
