import shop from "..";
import { adminProblems } from "./problems";
import { sheetProblems, sheets } from "./sheets";

/** The shop's texts with the back office's own, which no shopper's browser loads. */
export default {
  ...shop,
  admin: { sheets },
  problems: { ...shop.problems, ...adminProblems, ...sheetProblems },
};
