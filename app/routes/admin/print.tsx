import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { fail, queryOf } from "~/.server/web/respond";
import { printedCard } from "~/.server/web/screens/printed-card";
import { currentStaff } from "~/.server/web/staff-session";
import { type Paperwork, PrintPage, SHEET_KINDS, type SheetKind } from "~/components/admin/orders/print-page";
import { mapLinkOf } from "~/domain/delivery/places";
import { BOARD_SIZE } from "~/domain/orders/board.server";
import { qrCodeOf } from "~/domain/orders/gifts/qr-code.server";
import { slipOf, ticketOf } from "~/domain/orders/paperwork";
import { notePrinted } from "~/domain/orders/staff-actions.server";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { loadStaffOrders } from "~/domain/orders/staff-orders.server";
import { isCalledOff } from "~/domain/orders/status";
import { pacedFlatMap } from "~/domain/shared/batches";
import { worksFor } from "~/domain/staff/staff";
import type { Route } from "./+types/print";
import { idsFromQuery } from "./board-query.server";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ only?: SheetKind; orders: Paperwork[]; leftOut: number }> {
  const named = await loadStaffOrders(idsFromQuery(args, "orders").slice(0, BOARD_SIZE));
  const asked = named.filter((order) => worksFor(currentStaff(args), order.fulfillingBranchId));
  if (asked.length === 0) fail(404, "notFound");
  // A slot is ticked whole, and nobody should make up an order that was called off.
  const orders = asked.length === 1 ? asked : asked.filter((order) => !isCalledOff(order.status));
  const only = SHEET_KINDS.find((kind) => kind === queryOf(args).get("only"));
  // A card shows neither the time nor the address.
  if (only !== "card") await notePrinted(orders.map(({ id }) => id));
  const wants = (kind: SheetKind): boolean => only === undefined || only === kind;

  const paperworkOf = (order: StaffOrder): Paperwork => {
    const ticket = ticketOf(order);
    const slip = wants("slip") ? slipOf(order) : undefined;
    const link = mapLinkOf(slip?.address);
    return {
      id: order.id,
      ticket: wants("ticket") ? localized(args, ticket) : undefined,
      cards: (wants("card") ? order.lines : []).flatMap(({ giftToken, personalization }) =>
        giftToken
          ? printedCard(
              args.request,
              giftToken,
              { ...personalization, sender: ticket.buyer?.name ?? null },
              order.locale,
            )
          : [],
      ),
      slip: slip && { ...localized(args, slip), map: link ? { link, code: qrCodeOf(link) } : undefined },
    };
  };

  // Drawing a day's QR codes takes a second.
  const papers = await pacedFlatMap(orders, (order) => [paperworkOf(order)]);
  return { only, leftOut: asked.length - orders.length, orders: papers };
}

export default function PrintRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <PrintPage {...loaderData} />;
}
