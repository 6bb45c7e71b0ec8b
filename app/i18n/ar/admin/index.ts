import type { InArabic } from "../../arabic";
import type english from "../../en/admin";
import { driverProblems, drivers } from "./drivers";
import { editing } from "./editing";
import { entry, entryProblems } from "./entry";
import { marketing } from "./marketing";
import { messages } from "./messages";
import { office } from "./office";
import { orders } from "./orders";
import { payments, refundProblems } from "./payments";
import { adminProblems } from "./problems";
import { sheetProblems, sheets } from "./sheets";
import { zatca, zatcaProblems } from "./zatca";

const texts: InArabic<typeof english> = {
  admin: {
    ...office,
    ...orders,
    ...editing,
    ...entry,
    ...drivers,
    ...payments,
    ...messages,
    ...marketing,
    ...zatca,
    sheets,
  },
  problems: {
    ...adminProblems,
    ...entryProblems,
    ...driverProblems,
    ...sheetProblems,
    ...zatcaProblems,
    ...refundProblems,
  },
};

export default texts;
