import type { InArabic } from "../arabic";
import type * as english from "../en/api";

export const api: InArabic<typeof english.api> = {};

export const apiProblems: InArabic<typeof english.apiProblems> = {};
