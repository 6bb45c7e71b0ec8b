import type { InArabic } from "../../arabic";
import type * as english from "../../en/admin/sheets";

export const sheets: InArabic<typeof english.sheets> = {};

export const sheetProblems: InArabic<typeof english.sheetProblems> = {};
