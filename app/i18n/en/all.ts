import backOffice from "./admin";
import { api, apiProblems } from "./api";

/** Every text, with those that only the server uses. */
export default { ...backOffice, api, problems: { ...backOffice.problems, ...apiProblems } };
