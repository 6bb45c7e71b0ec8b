import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { readBody } from "~/.server/http/body";
import { refusalMessage } from "~/.server/http/forms";
import { fail, redirectTo } from "~/.server/http/respond";
import { requireCustomer } from "~/.server/http/session";
import { OrderPage } from "~/components/orders/order-page";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { orderAgain } from "~/domain/orders/order-again.server";
import type { Route } from "./+types/order";
import { ownOrder } from "./own-records.server";

export { loadOwnOrder as loader } from "./own-records.server";

export async function action(args: Route.ActionArgs): Promise<Response | { leftOut: string[]; isPartial: boolean }> {
  const order = await ownOrder(args);
  const { fields } = await readBody(args);
  if (fields.get("intent") !== "orderAgain") fail(400, "badRequest");

  const leftOut = await orderAgain(requireCustomer(args).id, order);
  if (leftOut.length === 0) return redirectTo(args, "/cart", { toast: "cart.added" });
  const reasons = new Set(leftOut.map((refusal) => refusalMessage(args, refusal)));
  return { leftOut: [...reasons], isPartial: leftOut.length < order.lines.length };
}

export default function OrderRoute({ loaderData: order, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <OrderPage order={order}>
      {actionData && (
        <Notice tone="problem">
          {actionData.leftOut.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
          {actionData.isPartial && (
            <Link className="link" to="/cart">
              {t("order.restInCart")}
            </Link>
          )}
        </Notice>
      )}
    </OrderPage>
  );
}
