import {
  Building2,
  CalendarDays,
  Flower2,
  Gift as GiftIcon,
  type LucideIcon,
  Map as MapIcon,
  MapPin,
  Store,
  Wallet,
} from "lucide-react";
import type { ReactNode } from "react";
import { Ltr } from "~/components/ui/text";
import type { CheckoutStep } from "~/domain/checkout/choices";
import { STEP_PATHS } from "~/domain/checkout/choices";
import { mapLink } from "~/domain/delivery/places";
import { buyerMustForward, type Gift, type Recipient } from "~/domain/orders/gifts/gift";
import type { OrderWithBranch } from "~/domain/orders/order";
import type { paymentStage } from "~/domain/orders/payments/payment";
import { formatWindow } from "~/domain/shared/format";
import type { Company } from "~/domain/shared/parties";
import { formatNationalAddress } from "~/domain/shared/parties";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { AddressLines } from "../addresses/address-lines";
import { PhoneLink } from "../info/contact-details";
import { Link } from "../ui/navigation";
import { PhoneNumber, UserText } from "../ui/text";
import "./orders.css";

type GiftFacts = Recipient & Pick<Gift, "linkState"> & Partial<Gift>;

export type Facts = Pick<
  Localized<OrderWithBranch>,
  "deliveryType" | "place" | "branch" | "address" | "window" | "paymentMethod" | "substitution" | "company"
> & { gift?: GiftFacts; paymentStatus?: ReturnType<typeof paymentStage> };

/** Where, when and how it is paid: of an order, or of a checkout under review, where each can still be changed. */
export function OrderFacts({ facts, isEditable }: { facts: Facts; isEditable?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { deliveryType, place, branch, address, window, paymentMethod, paymentStatus, substitution, gift } = facts;
  const isPickup = deliveryType === "pickup";
  const step = (name: CheckoutStep): string | undefined => (isEditable ? STEP_PATHS[name] : undefined);
  return (
    <ul className="card facts">
      {gift && (
        <Fact icon={GiftIcon} label={t("gift.to")} changeAt={step("destination")}>
          <UserText>{gift.name}</UserText> · <PhoneNumber phone={gift.phone} />
          {gift.anonymous && <p className="muted">{t("gift.anonymous")}</p>}
        </Fact>
      )}
      <Fact icon={isPickup ? Store : MapPin} label={t(`order.where.${deliveryType}`)} changeAt={step("destination")}>
        {place}
        {branch && (
          <div className="row">
            <a className="text-button" href={mapLink(branch)} target="_blank" rel="noreferrer">
              <MapIcon size={18} />
              {t("branches.map")}
            </a>
            <PhoneLink phone={branch.phone} />
          </div>
        )}
        {gift && !address && <p className="muted">{t(`gift.${addressNote(gift)}`)}</p>}
        {address && (
          <p className="muted">
            <AddressLines address={address} />
          </p>
        )}
      </Fact>
      <Fact icon={CalendarDays} label={t(isPickup ? "order.pickupTime" : "order.deliveryTime")} changeAt={step("when")}>
        {formatWindow(t, window)}
      </Fact>
      <Fact icon={Wallet} label={t("order.paymentMethod")} changeAt={step("payment")}>
        {t(`payment.methods.${paymentMethod}`)}
        {paymentStatus && paymentMethod !== "none" && <p className="muted">{t(`payment.status.${paymentStatus}`)}</p>}
      </Fact>
      {facts.company && <CompanyFact company={facts.company} changeAt={step("payment")} />}
      <Fact icon={Flower2} label={t("substitution.question")} changeAt={step("payment")}>
        {t(`substitution.${substitution}`)}
      </Fact>
    </ul>
  );
}

function addressNote({
  addressDueAt,
  linkState,
  anonymous,
}: GiftFacts): "addressGiven" | "forwardLink" | "askStaff" | "askRecipient" {
  if (addressDueAt === null) return "addressGiven";
  if (!buyerMustForward(linkState)) return "askRecipient";
  return anonymous ? "askStaff" : "forwardLink";
}

interface FactProps {
  icon: LucideIcon;
  label: string;
  /** Where it can be changed. */
  changeAt?: string;
  children: ReactNode;
}

export function Fact({ icon: Icon, label, changeAt, children }: FactProps): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <Icon size={20} />
      <div>
        <strong>{label}</strong>
        {children}
      </div>
      {changeAt && (
        <Link className="text-button" to={changeAt}>
          {t("checkout.change")}
          <span className="visually-hidden">: {label}</span>
        </Link>
      )}
    </li>
  );
}

export function CompanyFact({ company, changeAt }: { company: Company; changeAt?: string }): ReactNode {
  return (
    <Fact icon={Building2} label={useTranslation().t("company.invoiceTo")} changeAt={changeAt}>
      <UserText>{company.name}</UserText> · <Ltr>{company.vatNumber}</Ltr>
      <p className="muted">
        <UserText>{formatNationalAddress(company)}</UserText>
      </p>
    </Fact>
  );
}
