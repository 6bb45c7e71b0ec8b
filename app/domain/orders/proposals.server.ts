import type * as z from "zod/mini";
import { db } from "~/.server/platform/db/database";
import type { Upload } from "~/domain/media/posted-file";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { isSecret, newSecret } from "~/domain/shared/secrets.server";
import type { StaffMember } from "~/domain/staff/staff";
import { storeShopPicture } from "~/domain/uploads/store-upload.server";
import { keepForOrder, releaseFromOrder } from "~/domain/uploads/uploads.server";
import { changeStatus } from "./change-status.server";
import { recordEvent } from "./history.server";
import { changeOrder } from "./lock.server";
import { notify } from "./notify.server";
import type { Proposal } from "./order";
import type { answerSchema } from "./proposal-answer";
import type { StaffOrder } from "./staff-order";
import { mayPropose } from "./staff-order";
import type { Status } from "./status";
import { isBeforeDispatch, STATUS } from "./status";
/** Shows the buyer a substitute, in place of any earlier one. Each has a link of its own, so an answer is to what was seen. */
export async function propose(
  { id, buyer }: StaffOrder,
  text: string,
  upload: Upload | undefined,
  by: StaffMember,
): Promise<Result> {
  if (!upload) return refuse("pictureRequired", { field: "photo" });
  const stored = await storeShopPicture(buyer.id, upload);
  if (!stored.ok) return { ...stored, field: "photo" };
  return changeOrder(id, async (order) => {
    if (!mayPropose(order)) return refuse("orderMoved");
    const earlier = await db()
      .deleteFrom("proposals")
      .where("orderId", "=", id)
      .returning("photoId")
      .executeTakeFirst();
    await releaseFromOrder(earlier?.photoId ?? null);
    await db()
      .insertInto("proposals")
      .values({ orderId: id, token: newSecret(), text, photoId: stored.value.id })
      .execute();
    await keepForOrder([stored.value.id]);
    await recordEvent(order, "proposal", by, { note: text });
    await notify(id, "proposed");
    return done;
  });
}

export interface OpenedProposal extends Proposal {
  orderId: number;
  /** For opening the photo, and not for showing. */
  customerId: number;
  status: Status;
}

export async function findProposal(token: string): Promise<OpenedProposal | undefined> {
  if (!isSecret(token)) return undefined;
  return db()
    .selectFrom("proposals")
    .innerJoin("orders", "orders.id", "proposals.orderId")
    .selectAll("proposals")
    .select(["customerId", "status"])
    .where("token", "=", token)
    .executeTakeFirst();
}

/** A proposal is answered once. A buyer who wants no substitute at all may cancel, as they could have chosen at checkout. */
export async function answerProposal(token: string, { answer, note }: z.output<typeof answerSchema>): Promise<Result> {
  return changeOrder((await findProposal(token))?.orderId ?? 0, async (order) => {
    const proposal = await findProposal(token);
    if (!proposal) return refuse("notFound");
    if (proposal.answer !== null || !isBeforeDispatch(order.status)) return refuse("proposalClosed");
    const given = answer === "accepted" ? answer : "declined";
    await db().updateTable("proposals").set({ answer: given }).where("token", "=", token).execute();
    await recordEvent(order, "proposalAnswered", "customer", { answer: given, note });
    if (answer === "cancel") return changeStatus(order.id, STATUS.cancelled, "customer");
    await notify(order.id, "proposalAnswered");
    return done;
  });
}
