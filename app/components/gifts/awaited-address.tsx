import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { buyerMustForward, type Gift, recipientPath } from "~/domain/orders/gifts/gift";
import { formatInstant } from "~/domain/shared/format";
import { whatsAppLink } from "~/domain/shared/phone";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { plainField } from "../forms/field";
import { TextField } from "../forms/text-fields";
import { useShell } from "../layout/shell-data";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";

/** For the buyer, while the recipient's address has not come. */
export function AwaitedAddress({ orderId, gift }: { orderId: number; gift: Gift }): ReactNode {
  const { t } = useTranslation();
  const { origin } = useShell();
  const toLocale = useLocalePath();
  const { token, addressDueAt, isOverdue } = gift;
  if (!token || !addressDueAt) return null;
  const link = origin + toLocale(recipientPath(token));
  const share = whatsAppLink(gift.phone, t("messages.recipientLink", { link }));
  const mustForward = buyerMustForward(gift.linkState);
  // A link from the buyer's own number would give them away, but staff can send it from the shop's.
  const needsStaff = mustForward && gift.anonymous;

  return (
    <section className="card stack">
      <h2>{t("gift.awaitingTitle")}</h2>
      {isOverdue ? (
        <Notice tone="problem">{t("gift.overdue")}</Notice>
      ) : (
        <p>
          {t(`gift.link.${needsStaff ? "throughStaff" : gift.linkState}`)}{" "}
          {t("gift.dueBy", { time: formatInstant(t, addressDueAt) })}
        </p>
      )}
      {needsStaff && (
        <div>
          <Link className="button" to="/contact-us">
            {t("pages.contact-us")}
          </Link>
        </div>
      )}
      <div className="form">
        <TextField
          field={plainField("recipient-link", link)}
          label={t("gift.linkLabel")}
          hint={t(gift.anonymous ? "gift.forwardAnonymous" : "gift.forward")}
          dir="ltr"
          readOnly
          aria-required={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div className="row">
          <a className="button secondary" href={share} target="_blank" rel="noreferrer">
            <MessageCircle size={18} />
            {t("gift.whatsapp")}
          </a>
          <Link className="button secondary" to={`/order/${orderId}/address`}>
            {t("gift.supplyAddress")}
          </Link>
          {isOverdue && (
            <Link className="button secondary" to={`/order/${orderId}/when`}>
              {t("recipient.reschedule")}
            </Link>
          )}
        </div>
      </div>
    </section>
  );
}
