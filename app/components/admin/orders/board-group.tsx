import type { ChangeEvent, ReactNode } from "react";
import { type BoardGroup, type BoardOrder, type ToMake, windowKey } from "~/domain/orders/board";
import { seenValue } from "~/domain/orders/moves";
import { formatHours, formatWindow } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../../forms/submit-button";
import { Chevron } from "../../ui/chevron";
import { useHydrated } from "../../ui/use-hydrated";
import { OrderSummary } from "./order-summary";
import { useJustChanged } from "./use-just-changed";

function tickAll({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
  const boxes = currentTarget.closest("section")?.querySelectorAll<HTMLInputElement>("li input") ?? [];
  for (const box of boxes) box.checked = currentTarget.checked;
}

/** One slot's orders. `isDated` is for a board that spans several days. */
export function Group({ group, isDated }: { group: Localized<BoardGroup>; isDated: boolean }): ReactNode {
  const { t } = useTranslation();
  const { window, orders, openCount, toMake } = group;
  const title = isDated ? formatWindow(t, window) : formatHours(t, window);
  const everyOrder = orders.map(seenValue).join();
  return (
    <section id={`slot-${windowKey(window)}`} className="board-group">
      <div className="board-heading">
        <label className="checkbox needs-stillness">
          {/* With scripts it ticks each order's own box. Without, it stands for the orders that are shown. */}
          <input
            key={everyOrder}
            type="checkbox"
            name={useHydrated() ? undefined : "order"}
            value={everyOrder}
            onChange={tickAll}
          />
          <span className="visually-hidden">{t("admin.board.tickAll", { title })}</span>
        </label>
        <h2>{title}</h2>
        <span className="muted">
          {openCount === orders.length
            ? t("admin.orderCount", { count: openCount })
            : t("admin.board.openOf", { open: openCount, total: orders.length })}
        </span>
      </div>
      {toMake.products.length > 0 && (
        <details className="to-make" suppressHydrationWarning>
          <summary className="text-button">
            {t("admin.board.toMake")}
            <Chevron size={16} />
          </summary>
          <div className="tiles">
            <Totals title={t("admin.lists.products.title")} items={toMake.products} />
            <Totals title={t("admin.lists.addons.title")} items={toMake.addons} />
          </div>
        </details>
      )}
      <ul className="records">
        {orders.map((order) => (
          <Row key={order.id} order={order} />
        ))}
      </ul>
    </section>
  );
}

function Totals({ title, items }: { title: string; items: Localized<ToMake>[] }): ReactNode {
  const { t } = useTranslation();
  if (items.length === 0) return null;
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t("totals.total")}</th>
          <th scope="col">{t("admin.board.unaccepted")}</th>
        </tr>
      </thead>
      <tbody>
        {items.map(({ id, name, quantity, unaccepted }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            <td>
              <strong>{quantity}</strong>
            </td>
            <td>{unaccepted}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Row({ order }: { order: Localized<BoardOrder> }): ReactNode {
  const { t } = useTranslation();
  const { id, flags, nextMove } = order;
  const seen = seenValue(order);
  const hasJustMoved = useJustChanged(seen);
  const isPressing = flags.includes("late") || flags.includes("noAddress");
  return (
    <li id={`order-${id}`} className={isPressing ? "record board-order pressing" : "record board-order"}>
      <label className="checkbox needs-stillness">
        {/* The key clears a tick when the order moves on, so that a batch acts only on what was seen. */}
        <input key={seen} type="checkbox" name="order" value={seen} />
        <span className="visually-hidden">{t("order.title", { id })}</span>
      </label>
      <OrderSummary order={order} />
      {nextMove && (
        <SubmitButton
          className="button secondary"
          pending={hasJustMoved || undefined}
          name="one"
          value={`${nextMove}/${seen}`}
        >
          {t(`admin.moves.${nextMove}`)}
          <span className="visually-hidden">: {t("order.title", { id })}</span>
        </SubmitButton>
      )}
    </li>
  );
}
