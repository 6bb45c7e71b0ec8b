import { Clock, Mail, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { dialLink } from "~/domain/shared/phone";
import { useShell } from "../layout/shell-data";
import { Ltr, PhoneNumber } from "../ui/text";
import "./info.css";

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return (
    <a className="text-button" href={dialLink(phone)}>
      <Phone size={18} />
      <PhoneNumber phone={phone} />
    </a>
  );
}

/** Whichever of the hotline, email and hours the shop has set. */
export function ContactDetails(): ReactNode {
  const { hotline, email, supportHours } = useShell().shop;
  return (
    <div className="contact-details">
      {hotline && <PhoneLink phone={hotline} />}
      {email && (
        <a className="text-button" href={`mailto:${email}`}>
          <Mail size={18} />
          <Ltr>{email}</Ltr>
        </a>
      )}
      {supportHours && (
        <p className="with-icon muted">
          <Clock size={18} />
          {supportHours}
        </p>
      )}
    </div>
  );
}
