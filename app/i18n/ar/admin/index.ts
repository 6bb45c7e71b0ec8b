import type { InArabic } from "../../arabic";
import type english from "../../en/admin";
import shop from "..";
import { adminProblems } from "./problems";
import { sheetProblems, sheets } from "./sheets";

const texts: InArabic<typeof english> = {
  ...shop,
  admin: { sheets },
  problems: { ...shop.problems, ...adminProblems, ...sheetProblems },
};

export default texts;
