import { receiveBody } from "~/.server/web/body";
import { queryOf } from "~/.server/web/respond";
import { handleWhatsAppWebhook, whatsAppChallenge } from "~/domain/workflows/messages/whatsapp.server";
import type { Route } from "./+types/whatsapp-webhook";

const answer = (status: number): Response => new Response(null, { status });

export function loader(args: Route.LoaderArgs): Response {
  const challenge = whatsAppChallenge(queryOf(args));
  return challenge === null ? answer(403) : new Response(challenge, { headers: { "Content-Type": "text/plain" } });
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const received = await receiveBody(args, {});
  if (!received.ok) return answer(received.code === "bodyTooLarge" ? 413 : 400);
  const isGenuine =
    Buffer.isBuffer(received.value) && (await handleWhatsAppWebhook(received.value, args.request.headers));
  return answer(isGenuine ? 200 : 401);
}
