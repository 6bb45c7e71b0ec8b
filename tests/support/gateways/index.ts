import { db } from "~/.server/platform/db/database";
import { startMoyasar } from "./moyasar";
import { startTabby } from "./tabby";
import { startTamara } from "./tamara";

/** The stand-ins, by the payment method that each serves. */
export async function startGateways() {
  const [card, tamara, tabby] = [await startMoyasar(), await startTamara(), await startTabby()];
  return {
    card,
    tamara,
    tabby,
    environment: { ...card.environment, ...tamara.environment, ...tabby.environment },
    reset: () => void [card.reset(), tamara.reset(), tabby.reset()],
    stop: () => Promise.all([card.stop(), tamara.stop(), tabby.stop()]),
  };
}

export const lastPaymentOf = (orderId) =>
  db().selectFrom("payments").selectAll().where("orderId", "=", orderId).orderBy("id", "desc").executeTakeFirst();
