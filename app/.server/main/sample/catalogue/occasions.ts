import type { SampleOccasion } from "./types";

export const occasions: SampleOccasion[] = [
  { key: "eid", name: { en: "Eid", ar: "العيد" }, picture: "eid-peony-box" },
  { key: "ramadan", name: { en: "Ramadan", ar: "رمضان" }, picture: "coffee-and-dates-set" },
  { key: "graduation", name: { en: "Graduation", ar: "التخرّج" }, picture: "graduation-box" },
  { key: "new-baby", name: { en: "New baby", ar: "مولود جديد" }, picture: "welcome-baby-boy" },
  { key: "birthday", name: { en: "Birthday", ar: "عيد ميلاد" }, picture: "confetti-birthday-cake" },
  { key: "wedding", name: { en: "Wedding", ar: "زواج" }, picture: "ivory-bridal-bouquet" },
  { key: "get-well", name: { en: "Get well", ar: "سلامتك" }, picture: "sunshine-basket" },
  { key: "thank-you", name: { en: "Thank you", ar: "شكر وتقدير" }, picture: "peach-and-cream-roses" },
];
