import type { SampleGalleryPhoto } from "./types";

export const gallery: SampleGalleryPhoto[] = [
  {
    caption: { en: "A rose arch for a Riyadh wedding", ar: "قوس ورد لحفل زواج في الرياض" },
    picture: "gallery-wedding-arch",
  },
  { caption: { en: "A majlis table on Eid morning", ar: "طاولة المجلس صباح العيد" }, picture: "gallery-majlis-table" },
  {
    caption: { en: "The day's vases on our shelves", ar: "فازات اليوم على رفوف المحل" },
    picture: "gallery-vase-shelves",
  },
  { caption: { en: "A reception for a newborn", ar: "تنسيق استقبال مولود" }, picture: "gallery-newborn-reception" },
  {
    caption: { en: "The cake table at an engagement", ar: "طاولة الكيك في حفل ملكة" },
    picture: "gallery-engagement-table",
  },
  {
    caption: { en: "A green corner for a Jeddah office", ar: "ركن نباتات لمكتب في جدة" },
    picture: "gallery-green-corner",
  },
];
