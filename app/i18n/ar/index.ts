import type { InArabic } from "../arabic";
import type english from "../en";
import { account } from "./account";
import { browsing } from "./browsing";
import { checkout } from "./checkout";
import { comingBack, comingBackProblems } from "./coming-back";
import { gifts } from "./gifts";
import { map } from "./map";
import { orders } from "./orders";
import { paying, paymentProblems } from "./payments";
import { problems } from "./problems";
import { signIn, signInProblems } from "./sign-in";

const texts: InArabic<typeof english> = {
  ...browsing,
  ...account,
  ...checkout,
  ...orders,
  ...gifts,
  ...signIn,
  ...comingBack,
  auth: { ...browsing.auth, ...account.auth },
  map,
  paying,
  problems: { ...problems, ...paymentProblems, ...signInProblems, ...comingBackProblems },
};

export default texts;
