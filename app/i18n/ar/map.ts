import type { InArabic } from "../arabic";
import type { map as english } from "../en/map";

export const map: InArabic<typeof english> = {};
