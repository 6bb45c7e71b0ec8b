import type { InArabic } from "../../arabic";
import type english from "../../en/admin";
import { editing } from "./editing";
import { office } from "./office";
import { orders } from "./orders";
import { adminProblems } from "./problems";
import { sheetProblems, sheets } from "./sheets";

const texts: InArabic<typeof english> = {
  admin: { ...office, ...orders, ...editing, sheets },
  problems: { ...adminProblems, ...sheetProblems },
};

export default texts;
