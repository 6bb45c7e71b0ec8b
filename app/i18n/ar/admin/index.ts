import type { InArabic } from "../../arabic";
import type english from "../../en/admin";
import { editing } from "./editing";
import { messages } from "./messages";
import { office } from "./office";
import { orders } from "./orders";
import { payments, refundProblems } from "./payments";
import { adminProblems } from "./problems";
import { sheetProblems, sheets } from "./sheets";
import { zatca, zatcaProblems } from "./zatca";

const texts: InArabic<typeof english> = {
  admin: { ...office, ...orders, ...editing, ...payments, ...messages, ...zatca, sheets },
  problems: { ...adminProblems, ...sheetProblems, ...zatcaProblems, ...refundProblems },
};

export default texts;
