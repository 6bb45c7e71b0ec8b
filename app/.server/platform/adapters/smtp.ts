import type { Transporter } from "nodemailer";
import { createTransport } from "nodemailer";
import { config } from "../config";
import { SendFailure } from "./send-failure";

export interface Email {
  channel: "email";
  to: string;
  senderName: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  /** Takes the POST of a mail program's own Unsubscribe button. */
  unsubscribeUrl?: string;
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

function transport(): Transporter {
  const { SMTP_URL: url = "", ORIGIN } = config();
  return createTransport({
    url,
    // Passwords and reset links leave this machine only under TLS, unless the URL itself says otherwise.
    requireTLS: !LOOPBACK.includes(new URL(url).hostname),
    // A container's own name is no host that a mail server would know.
    name: ORIGIN?.hostname.replace(/^[\d.]+$/, "[$&]"),
  });
}

function fail({ responseCode = 0, message }: Error & { responseCode?: number }): never {
  throw new SendFailure(responseCode >= 500 ? "refused" : "unreachable", message);
}

/** Connects and logs in, and sends nothing. */
export async function probeSmtp(): Promise<void> {
  await transport().verify().catch(fail);
}

export async function sendEmail(email: Email, signal: AbortSignal): Promise<void> {
  const { MAIL_FROM: address = "" } = config();
  const { to, senderName, replyTo, subject, text, html, unsubscribeUrl } = email;
  await transport()
    .sendMail({
      to,
      replyTo,
      subject,
      text,
      html,
      signal,
      from: { name: senderName, address },
      // Keeps out-of-office replies away.
      headers: {
        "Auto-Submitted": "auto-generated",
        ...(unsubscribeUrl && {
          "List-Unsubscribe": `<${unsubscribeUrl}>`,
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }),
      },
    })
    .catch(fail);
}
