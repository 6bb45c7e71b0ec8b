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
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export async function sendEmail(email: Email, signal: AbortSignal): Promise<void> {
  const { SMTP_URL: url = "", MAIL_FROM: address = "" } = config();
  const { to, senderName, replyTo, subject, text, html } = email;
  // Passwords and reset links leave this machine only under TLS, unless the URL itself says otherwise.
  await createTransport({ url, requireTLS: !LOOPBACK.includes(new URL(url).hostname) })
    .sendMail({
      to,
      replyTo,
      subject,
      text,
      html,
      signal,
      from: { name: senderName, address },
      // Keeps out-of-office replies away.
      headers: { "Auto-Submitted": "auto-generated" },
    })
    .catch(({ responseCode = 0, message }: Error & { responseCode?: number }) => {
      throw new SendFailure(responseCode >= 500 ? "refused" : "unreachable", message);
    });
}
