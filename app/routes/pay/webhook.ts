import { receiveBody } from "~/.server/web/body";
import { queryOf } from "~/.server/web/respond";
import { handleWebhook } from "~/domain/orders/payments/callbacks.server";
import { WEBHOOK_NAMES } from "~/domain/orders/payments/payment";
import { GATEWAY_METHODS } from "~/domain/shared/payment-methods";
import type { Route } from "./+types/webhook";

const answer = (status: number, headers?: HeadersInit): Response => new Response(null, { status, headers });

export const loader = (): Response => answer(405, { Allow: "POST" });

export async function action(args: Route.ActionArgs): Promise<Response> {
  const method = GATEWAY_METHODS.find((candidate) => WEBHOOK_NAMES[candidate] === args.params.service);
  if (!method) return answer(404);
  const received = await receiveBody(args, {});
  if (!received.ok) return answer(received.code === "bodyTooLarge" ? 413 : 400);

  let body: unknown;
  try {
    body = JSON.parse(String(received.value));
  } catch {
    return answer(400);
  }
  const isGenuine = await handleWebhook(method, { body, headers: args.request.headers, query: queryOf(args) });
  return answer(isGenuine ? 200 : 401);
}
