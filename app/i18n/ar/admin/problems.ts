import type { InArabic } from "../../arabic";
import type * as english from "../../en/admin/problems";

export const adminProblems: InArabic<typeof english.adminProblems> = {
  stockInvalid: "اكتب عددًا صحيحًا، أو اتركه فارغًا لمخزون غير محدود",
};
