import { Fragment, type ReactNode } from "react";
import { picturePath } from "~/domain/media/pictures";
import type { QrCode } from "~/domain/orders/gifts/gift";
import type { Goods, Slip, Ticket } from "~/domain/orders/paperwork";
import { isCalledOff, STATUS, statusName } from "~/domain/orders/status";
import { formatMoney, formatWindow } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { AddressLines } from "../../addresses/address-lines";
import { PrintedCard, type PrintedCardProps, QrImage } from "../../gifts/card-face";
import { useShell } from "../../layout/shell-data";
import { Notice } from "../../ui/notice";
import { PrintButton } from "../../ui/print-button";
import { PhoneNumber, UserText } from "../../ui/text";
import { useQueryLink } from "../../ui/use-query-link";
import { AdminPage, Tabs } from "../admin-page";
import "./print.css";

export const SHEET_KINDS = ["ticket", "card", "slip"] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

type MappedSlip = Localized<Slip> & { map?: { link: string; code: QrCode } };

export interface Paperwork {
  id: number;
  ticket?: Localized<Ticket>;
  cards: PrintedCardProps[];
  slip?: MappedSlip;
}

export function PrintPage({
  only,
  orders,
  leftOut,
}: {
  only?: SheetKind;
  orders: Paperwork[];
  leftOut: number;
}): ReactNode {
  const { t } = useTranslation();
  const linkWith = useQueryLink();
  const [first] = orders;
  const back =
    first && orders.length === 1
      ? { to: `/admin/orders/${first.id}`, label: t("order.title", { id: first.id }) }
      : { to: "/admin", label: t("admin.nav.orders") };
  const tabs = [undefined, ...SHEET_KINDS].map((kind) => ({
    to: linkWith({ only: kind }),
    label: kind ? t(`admin.print.${kind}`) : t("orders.all"),
    isCurrent: kind === only,
  }));
  return (
    <AdminPage
      title={t("order.print")}
      intro={t("admin.orderCount", { count: orders.length })}
      back={back}
      action={<PrintButton />}
      width="medium"
    >
      <Tabs label={t("order.print")} tabs={tabs} />
      {orders.every(({ ticket, cards, slip }) => !ticket && !slip && cards.length === 0) && (
        <Notice>{t("admin.print.nothing")}</Notice>
      )}
      {leftOut > 0 && (
        <div className="screen-only">
          <Notice tone="waiting">{t("admin.print.leftOut", { leftOut })}</Notice>
        </div>
      )}
      <div className="sheets">
        {orders.map(({ id, ticket, cards, slip }) => (
          <Fragment key={id}>
            {ticket && <WorkTicket ticket={ticket} />}
            {cards.map((card) => (
              <section key={card.code.path} className="card-to-cut">
                <p className="muted">{t("order.title", { id })}</p>
                <PrintedCard {...card} />
              </section>
            ))}
            {slip && <DriverSlip slip={slip} />}
          </Fragment>
        ))}
      </div>
    </AdminPage>
  );
}

function Sheet({
  kind,
  order,
  children,
}: {
  kind: SheetKind;
  order: Localized<Slip | Ticket>;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <section className={`card stack sheet ${kind}`}>
      <div className="spread">
        <h2>{t("order.title", { id: order.id })}</h2>
        {(order.status === STATUS.pending || isCalledOff(order.status)) && (
          <strong className="stamp">{t(`order.status.${statusName(order.status)}`)}</strong>
        )}
        <span className="muted">
          {useShell().shop.name} · {t(`admin.print.${kind}`)}
        </span>
      </div>
      <p>
        <strong>{formatWindow(t, order.window)}</strong>
        <br />
        {t(`admin.deliveryTypes.${order.deliveryType}`)} · {order.place} · <UserText>{order.name}</UserText>
      </p>
      {children}
    </section>
  );
}

function GoodsLine({ goods }: { goods: Localized<Goods> }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <strong>{t("cart.addonLine", { name: goods.name, quantity: goods.quantity })}</strong>
      {goods.addons.map((addon) => (
        <p key={addon.id}>+ {t("cart.addonLine", addon)}</p>
      ))}
    </>
  );
}

function WorkTicket({ ticket }: { ticket: Localized<Ticket> }): ReactNode {
  const { t } = useTranslation();
  const { lines, substitution, buyer } = ticket;
  return (
    <Sheet kind="ticket" order={ticket}>
      {lines.map((line) => (
        <div key={line.id} className="ticket-line">
          {/* Not lazy, or a picture below the screen could be missing from the paper. */}
          {line.picture && (
            <img
              className="thumbnail"
              src={picturePath({ key: line.picture, size: 160, format: "jpg" })}
              alt=""
              width={72}
              height={72}
            />
          )}
          <div>
            <GoodsLine goods={line} />
            {line.hasCard && <p>{line.card ? t("cart.cardLine", { name: line.card }) : t("admin.print.withCard")}</p>}
            {line.message && <UserText>{line.message}</UserText>}
          </div>
        </div>
      ))}
      <p>
        {t("substitution.question")}: <strong>{t(`admin.substitution.${substitution}`)}</strong>
      </p>
      {buyer ? (
        <p className="muted">
          {t("admin.order.buyer")}: <UserText>{buyer.name}</UserText>{" "}
          {buyer.phone && <PhoneNumber phone={buyer.phone} />}
        </p>
      ) : (
        <strong>{t("admin.order.anonymous")}</strong>
      )}
    </Sheet>
  );
}

function DriverSlip({ slip }: { slip: MappedSlip }): ReactNode {
  const { t } = useTranslation();
  const { address, phone, items, toCollect, map } = slip;
  return (
    <Sheet kind="slip" order={slip}>
      <div className="spread">
        <div className="stack">
          <p>
            {address ? (
              <AddressLines address={address} />
            ) : (
              <>
                <strong>{t("admin.flags.noAddress")}</strong> {phone && <PhoneNumber phone={phone} />}
              </>
            )}
          </p>
          {items.map((item) => (
            <div key={item.id}>
              <GoodsLine goods={item} />
            </div>
          ))}
          <strong>
            {toCollect
              ? t("admin.print.collect", { amount: formatMoney(t, toCollect, true) })
              : t("admin.print.collectNothing")}
          </strong>
        </div>
        {map && (
          <a className="slip-map link" href={map.link} target="_blank" rel="noreferrer">
            <QrImage code={map.code} label={t("admin.print.mapCode")} />
            {t("admin.order.map")}
          </a>
        )}
      </div>
    </Sheet>
  );
}
