import shop from ".";
import backOffice from "./admin";
import { api, apiProblems } from "./api";
import { invoice } from "./invoice";

/** Every text, with those that only the server uses. */
export default {
  ...shop,
  ...backOffice,
  api,
  invoice,
  problems: { ...shop.problems, ...backOffice.problems, ...apiProblems },
};
