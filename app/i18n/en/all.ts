import shop from ".";
import backOffice from "./admin";
import { api, apiProblems } from "./api";

/** Every text, with those that only the server uses. */
export default { ...shop, ...backOffice, api, problems: { ...shop.problems, ...backOffice.problems, ...apiProblems } };
