import type { InArabic } from "../arabic";
import type english from "../en/all";
import shop from ".";
import backOffice from "./admin";
import { api, apiProblems } from "./api";
import { invoice } from "./invoice";

const texts: InArabic<typeof english> = {
  ...shop,
  ...backOffice,
  api,
  invoice,
  problems: { ...shop.problems, ...backOffice.problems, ...apiProblems },
};

export default texts;
