import { z } from "zod";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { listOrdersWhole } from "~/domain/orders/orders.server";
import { parseStatus, STATUS, type Status } from "~/domain/orders/status";
import { optional, type Reader } from "~/domain/shared/fields";
import { ONE_ORDER, orderShape, presentOrders, respondWithOrder, STATUS_KEY } from "../shapes/order.server";
import { privateCall } from "../wire/endpoint";
import { accepted } from "../wire/failure";
import { byId, integer } from "../wire/fields";

const status: Reader<Status> = (input) => {
  const value = parseStatus(input);
  return value === undefined ? { problem: "invalidChoice" } : { value };
};

export const orderCalls = {
  listOrders: privateCall({
    method: "GET",
    path: "/orders",
    summary: "The customer's orders, newest first",
    description: "Those that the customer cancelled are left out, unless `status` is 3.",
    query: z.object({ status: integer(optional(status), STATUS_KEY, { minimum: 0, enum: Object.values(STATUS) }) }),
    answer: z.object({ data: z.array(orderShape), Data: z.array(orderShape) }),
    async handle({ origin, customer, query }) {
      const orders = await presentOrders(origin, await listOrdersWhole(customer.id, query.status));
      return { data: orders, Data: orders };
    },
  }),

  getOrder: privateCall({
    method: "GET",
    path: "/orders/:id",
    summary: "One order",
    params: byId("The order's id."),
    answer: ONE_ORDER,
    handle: ({ origin, customer, params }) => respondWithOrder(origin, customer.id, params.id),
  }),

  cancelOrder: privateCall({
    method: "POST",
    path: "/orders/:id/cancel",
    summary: "Cancel an order, while its `can_cancel` is true",
    description: "Cancelling it again changes nothing.",
    params: byId("The order's id."),
    answer: ONE_ORDER,
    message: "orderCancelled",
    refusals: [409],
    async handle({ origin, customer, params }) {
      accepted(await cancelOwnOrder(customer.id, params.id));
      return respondWithOrder(origin, customer.id, params.id);
    },
  }),
};
