import { config } from "../config";
import { logger } from "../logger";

export interface WordedMessage {
  /** A phone number, or the shop's own staff. */
  to: string;
  kind: string;
  text: string;
}

/** The only transport is the log. Outside the demo it leaves out the number and the text, which holds a private link. */
export async function sendMessage({ to, kind, text }: WordedMessage): Promise<void> {
  if (config().DEMO || to === "staff") logger.info({ to, kind }, text);
  else logger.warn({ kind }, "A message was not delivered: no SMS provider is connected");
}
