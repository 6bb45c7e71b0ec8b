import type { InArabic } from "../arabic";
import type english from "../en/all";
import backOffice from "./admin";
import { api, apiProblems } from "./api";

const texts: InArabic<typeof english> = { ...backOffice, api, problems: { ...backOffice.problems, ...apiProblems } };

export default texts;
