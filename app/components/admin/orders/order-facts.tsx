import { CalendarDays, Flower2, Gift, MapPin, Store, User } from "lucide-react";
import type { ReactNode } from "react";
import { CompanyFact } from "~/components/orders/order-facts";
import { mapLinkOf } from "~/domain/delivery/places";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { OPEN_STATUSES } from "~/domain/orders/status";
import { formatInstant, formatWindow } from "~/domain/shared/format";
import { dialLink } from "~/domain/shared/phone";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { AddressLines } from "../../addresses/address-lines";
import { Fact } from "../../orders/order-facts";
import { Chevron } from "../../ui/chevron";
import { Link } from "../../ui/navigation";
import { PhoneNumber, UserText } from "../../ui/text";
import { usePermission } from "../admin-shell";
import type { Invitation } from "./share-link";
import { ShareLink } from "./share-link";

export function StaffFacts({ order }: { order: Localized<StaffOrder> & { invitation?: Invitation } }): ReactNode {
  const { t } = useTranslation();
  const seesCustomers = usePermission("customers");
  const { id, deliveryType, address, gift, buyer, invitation } = order;
  const isPickup = deliveryType === "pickup";
  const changeAt = (part: string): string | undefined =>
    OPEN_STATUSES.includes(order.status) ? `/admin/orders/${id}/${part}` : undefined;
  const map = mapLinkOf(address);
  return (
    <ul className="card facts">
      <Fact
        icon={CalendarDays}
        label={t(isPickup ? "order.pickupTime" : "order.deliveryTime")}
        changeAt={changeAt("when")}
      >
        {formatWindow(t, order.window)}
      </Fact>
      <Fact
        icon={isPickup ? Store : MapPin}
        label={t(`order.where.${deliveryType}`)}
        changeAt={isPickup ? undefined : changeAt("address")}
      >
        {order.place}
        {address && (
          <p className="muted">
            <AddressLines address={address} />
          </p>
        )}
        {map && (
          <a className="text-button" href={map} target="_blank" rel="noreferrer">
            {t("admin.order.map")}
          </a>
        )}
        {gift?.addressDueAt && (
          <p className="muted">{t("admin.order.addressDue", { time: formatInstant(t, gift.addressDueAt) })}</p>
        )}
      </Fact>
      {gift && (
        <Fact icon={Gift} label={t("gift.to")}>
          <Person name={gift.name} phone={gift.phone} />
          {gift.anonymous && <p className="tag flag-receipt">{t("admin.order.anonymous")}</p>}
          {invitation && <RecipientLink {...invitation} isNeeded={gift.addressDueAt !== null} />}
        </Fact>
      )}
      <Fact icon={User} label={t("admin.order.buyer")}>
        {buyer.name && buyer.phone ? (
          <Person name={buyer.name} phone={buyer.phone} />
        ) : (
          t(order.source === "counter" ? "admin.order.walkIn" : "admin.order.deletedBuyer")
        )}
        <p className="muted">{t(`admin.sources.${order.source}`)}</p>
        {seesCustomers && buyer.hasAccount && (
          <Link className="text-button" to={`/admin/customers/${buyer.id}`}>
            {t("admin.order.buyerOrders")}
          </Link>
        )}
      </Fact>
      {order.company && <CompanyFact company={order.company} />}
      <Fact icon={Flower2} label={t("substitution.question")}>
        {t(`admin.substitution.${order.substitution}`)}
      </Fact>
    </ul>
  );
}

function Person({ name, phone }: { name: string; phone: string }): ReactNode {
  return (
    <p>
      <UserText>{name}</UserText>
      <br />
      <a className="link" href={dialLink(phone)}>
        <PhoneNumber phone={phone} />
      </a>
    </p>
  );
}

/** Folded away once the address has come. */
function RecipientLink({ link, share, isNeeded }: Invitation & { isNeeded: boolean }): ReactNode {
  const { t } = useTranslation();
  const ways = <ShareLink link={link} share={share} />;
  if (isNeeded) return ways;
  return (
    <details suppressHydrationWarning>
      <summary className="text-button">
        {t("admin.order.recipientLink")}
        <Chevron size={16} />
      </summary>
      {ways}
    </details>
  );
}
