import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import type { Option } from "~/components/forms/select";
import type { SeenOrder } from "~/domain/orders/moves";
import { allowedMoves, BATCH_MOVES, FINAL_MOVES, seenValue } from "~/domain/orders/moves";
import { type Flag, mayMarkPaid, type StaffOrder } from "~/domain/orders/staff-order";
import { isBeforeDispatch } from "~/domain/orders/status";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { GoodsList } from "../../cart/goods-list";
import { TotalsTable } from "../../cart/totals-table";
import { plainField } from "../../forms/field";
import { FileField } from "../../forms/file-field";
import { SubmitButton } from "../../forms/submit-button";
import { Form, HiddenFields, Link } from "../../ui/navigation";
import { Notice } from "../../ui/notice";
import { AdminPage } from "../admin-page";
import { AfterStep } from "./after-step";
import { Fulfilment } from "./fulfilment";
import { History } from "./history";
import { StaffFacts } from "./order-facts";
import { StatusTags } from "./order-summary";
import { Payment } from "./payment";
import { ProposalCard } from "./proposal-card";
import type { Invitation } from "./share-link";
import { useJustChanged } from "./use-just-changed";

export type ShownOrder = Localized<StaffOrder> & {
  flags: Flag[];
  invitation?: Invitation;
  undoable: SeenOrder[];
  paymentLink?: Invitation;
  proposalLink?: Invitation;
  zone?: string;
  branches: Option[];
  drivers: Option[];
};

interface Props {
  order: ShownOrder;
  /** By field; the page's own are under the empty name. */
  errors: Record<string, string[] | null>;
  typedNote?: unknown;
}

export function StaffOrderPage({ order, errors, typedNote }: Props): ReactNode {
  const { t } = useTranslation();
  const tags = (
    <p className="order-tags">
      <StatusTags {...order} />
    </p>
  );
  return (
    <AdminPage
      title={t("order.title", { id: order.id })}
      back={{ to: `/admin?day=${order.window.day}`, label: t("admin.nav.orders") }}
      action={tags}
    >
      {errors[""] && <Notice tone="problem">{errors[""]}</Notice>}
      <Warnings flags={order.flags} />
      <Moves order={order} />
      <AfterStep undoable={order.undoable} />
      <div className="columns staff-order">
        <div className="stack">
          <section className="card stack">
            <div className="spread">
              <h2>{t("admin.order.goods")}</h2>
              {isBeforeDispatch(order.status) && (
                <Link className="text-button" to={`/admin/orders/${order.id}/edit`}>
                  {t("admin.edit.link")}
                </Link>
              )}
            </div>
            <GoodsList lines={order.lines} />
            <PrintLinks order={order} />
          </section>
          <ProposalCard order={order} link={order.proposalLink} />
          <StaffFacts order={order} />
          <Fulfilment order={order} error={errors.branchId?.[0]} />
          <Photo order={order} error={errors.photo?.[0]} />
        </div>
        <div className="stack">
          <Payment order={order} link={order.paymentLink}>
            <TotalsTable
              isPickup={order.deliveryType === "pickup"}
              totals={order.totals}
              couponCode={order.couponCode}
            />
          </Payment>
          <History
            events={order.events}
            note={plainField("note", typeof typedNote === "string" ? typedNote : undefined, errors.note?.[0])}
          />
        </div>
      </div>
    </AdminPage>
  );
}

/** The flags that call for more than the usual next step. */
function Warnings({ flags }: Pick<ShownOrder, "flags">): ReactNode {
  const { t } = useTranslation();
  const raised = (["moneyGone", "declineAsked", "reprint"] as const).filter((flag) => flags.includes(flag));
  return raised.map((flag) => (
    <Notice key={flag} tone="waiting">
      <p>{t(`admin.order.warnings.${flag}`)}</p>
      {flag === "declineAsked" && (
        <Form>
          <SubmitButton className="text-button" name="intent" value="keepGift">
            {t("admin.order.keepGift")}
          </SubmitButton>
        </Form>
      )}
    </Notice>
  ));
}

function Moves({ order }: Pick<Props, "order">): ReactNode {
  const { t } = useTranslation();
  const moves = allowedMoves(order);
  const seen = seenValue(order);
  const hasJustMoved = useJustChanged(seen);
  const isMoneyNext = order.flags.some((flag) => flag === "receipt" || flag === "cashDue") && mayMarkPaid(order);
  if (moves.length === 0 && !isMoneyNext) return null;
  const usual = isMoneyNext ? undefined : BATCH_MOVES.find((move) => moves.includes(move));
  return (
    <Form className="row">
      <HiddenFields values={{ seen }} />
      {isMoneyNext && (
        <Link className="button" to={`/admin/orders/${order.id}/paid`}>
          {t("admin.moves.paid")}
        </Link>
      )}
      {moves.map((move) => {
        const className = move === usual ? "button" : "button secondary";
        return FINAL_MOVES.some((final) => final === move) ? (
          <Link key={move} className={className} to={`/admin/orders/${order.id}/${move}`}>
            {t(`admin.moves.${move}`)}
          </Link>
        ) : (
          <SubmitButton key={move} className={className} pending={hasJustMoved || undefined} name="intent" value={move}>
            {t(`admin.moves.${move}`)}
          </SubmitButton>
        );
      })}
    </Form>
  );
}

function PrintLinks({ order }: Pick<Props, "order">): ReactNode {
  const { t } = useTranslation();
  const hasSheet = {
    ticket: true,
    card: order.lines.some((line) => line.giftToken),
    slip: order.deliveryType !== "pickup",
  };
  return (
    <div className="row">
      {(["ticket", "card", "slip"] as const).map(
        (kind) =>
          hasSheet[kind] && (
            <Link key={kind} className="button secondary" to={`/admin/print?orders=${order.id}&only=${kind}`}>
              <Printer size={18} />
              {t(`admin.print.${kind}`)}
            </Link>
          ),
      )}
      {order.paymentStatus !== "unpaid" && (
        <Link className="button secondary" to={`/admin/orders/${order.id}/invoice`}>
          <Printer size={18} />
          {t("order.invoice")}
        </Link>
      )}
    </div>
  );
}

function Photo({ order: { photoId }, error }: Pick<Props, "order"> & { error?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Form key={photoId} className="card stack tight" encType="multipart/form-data" preventScrollReset>
      {photoId && (
        <a className="order-photo" href={uploadPath(photoId)} target="_blank" rel="noreferrer">
          <img src={thumbnailPath(photoId)} alt={t("admin.order.photo")} width={240} height={240} />
        </a>
      )}
      <FileField
        field={plainField("photo", undefined, error)}
        label={t("admin.order.photo")}
        hint={t("admin.order.photoHint")}
        accept="image/*"
      />
      <div>
        <SubmitButton className="button secondary" name="intent" value="photo">
          {t(photoId ? "admin.order.replacePhoto" : "admin.order.addPhoto")}
        </SubmitButton>
      </div>
    </Form>
  );
}
