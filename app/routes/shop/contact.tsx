import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { optionalSession } from "~/.server/web/session";
import { ContactDetails } from "~/components/info/contact-details";
import { ContactForm, type Sender, TRAP_FIELD } from "~/components/info/contact-form";
import { InfoPage } from "~/components/info/info-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { receiveContactMessage } from "~/domain/contact/contact.server";
import { contactSchema } from "~/domain/contact/schemas";
import { nationalDigits } from "~/domain/shared/phone";
import { refuse } from "~/domain/shared/result";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/contact";

export const handle: PageHandle<{ isSent: boolean }> = {
  i18n: ["problems", "account"],
  robots: "sitemap",
  typedForm: ({ isSent }) => !isSent && "contact",
};

export function loader(args: Route.LoaderArgs): { isSent: boolean; sender?: Sender } {
  const customer = optionalSession(args)?.customer;
  return {
    isSent: queryOf(args).has("sent"),
    sender: customer && { name: customer.name, email: customer.email ?? "", phone: nationalDigits(customer.phone) },
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { fields } = await readBody(args);
  const form = parseForm(args, fields, contactSchema);
  if (!form.ok) return form.reply;
  // Refused aloud: if a browser ever fills the trap for a person, their message must not vanish.
  if (fields.get(TRAP_FIELD)) return form.refuse(refuse("contactFailed"));

  const received = await receiveContactMessage(form.value, {
    locale: localeOf(args),
    clientAddress: clientAddress(args),
    customerId: optionalSession(args)?.customer.id,
  });
  return received.ok ? redirectTo(args, "/contact-us?sent") : form.refuse(received);
}

export default function Contact({ loaderData: { isSent, sender }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <InfoPage title={t("pages.contact-us")} intro={t("contact.intro")}>
      <div className="columns">
        {isSent && !actionData ? (
          <div className="card stack" role="status">
            <Notice tone="good">{t("contact.sent")}</Notice>
            <Link className="text-button" to="/contact-us">
              {t("contact.another")}
            </Link>
          </div>
        ) : (
          <ContactForm sender={sender} lastResult={actionData} />
        )}
        <div className="card stack tight">
          <h2>{t("contact.other")}</h2>
          <ContactDetails />
          <Link className="button secondary" to="/branches">
            {t("pages.branches")}
          </Link>
        </div>
      </div>
    </InfoPage>
  );
}
