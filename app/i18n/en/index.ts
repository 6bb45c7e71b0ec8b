import { account } from "./account";
import { catalog } from "./catalog";
import { checkout } from "./checkout";
import { gifts } from "./gifts";
import { map } from "./map";
import { orders } from "./orders";
import { paying, paymentProblems } from "./payments";
import { problems } from "./problems";
import { shell } from "./shell";
import { signIn, signInProblems } from "./sign-in";

export default {
  ...shell,
  ...catalog,
  ...account,
  ...checkout,
  ...orders,
  ...gifts,
  ...signIn,
  map,
  paying,
  problems: { ...problems, ...paymentProblems, ...signInProblems },
};
