import type { InArabic } from "../arabic";
import type english from "../en/all";
import shop from ".";
import backOffice from "./admin";
import { api, apiProblems } from "./api";
import { invoice } from "./invoice";
import { email, sms } from "./messages";

const texts: InArabic<typeof english> = {
  ...shop,
  ...backOffice,
  api,
  invoice,
  sms,
  email,
  problems: { ...shop.problems, ...backOffice.problems, ...apiProblems },
};

export default texts;
