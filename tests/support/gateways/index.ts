import { db } from "~/.server/platform/db/database";
import { startMoyasar } from "./moyasar";
import { startTamara } from "./tamara";

/** Both stand-ins, by the payment method that each serves. */
export async function startGateways() {
  const [card, tamara] = [await startMoyasar(), await startTamara()];
  return {
    card,
    tamara,
    environment: { ...card.environment, ...tamara.environment },
    reset: () => void [card.reset(), tamara.reset()],
    stop: () => Promise.all([card.stop(), tamara.stop()]),
  };
}

export const lastPaymentOf = (orderId) =>
  db().selectFrom("payments").selectAll().where("orderId", "=", orderId).orderBy("id", "desc").executeTakeFirst();
