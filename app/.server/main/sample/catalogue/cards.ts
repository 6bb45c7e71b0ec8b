import type { SampleCardDesign } from "./types";

export const cardDesigns: SampleCardDesign[] = [
  { name: { en: "Rose wreath", ar: "إكليل ورد" }, picture: "card-floral" },
  { name: { en: "Crescent and lanterns", ar: "هلال وفوانيس" }, picture: "card-eid" },
  { name: { en: "Graduation cap", ar: "قبعة التخرّج" }, picture: "card-graduation" },
  { name: { en: "New baby", ar: "مولود جديد" }, picture: "card-new-baby" },
  { name: { en: "Birthday balloons", ar: "بالونات عيد ميلاد" }, picture: "card-birthday" },
  { name: { en: "Plain gold", ar: "ذهبي سادة" }, picture: "card-gold" },
];
