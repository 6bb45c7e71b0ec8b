import shop from ".";
import backOffice from "./admin";
import { api, apiProblems } from "./api";
import { invoice } from "./invoice";
import { email, sms } from "./messages";

/** Every text, with those that only the server uses. */
export default {
  ...shop,
  ...backOffice,
  api,
  invoice,
  sms,
  email,
  problems: { ...shop.problems, ...backOffice.problems, ...apiProblems },
};
