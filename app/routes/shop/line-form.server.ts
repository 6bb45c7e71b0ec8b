import { readBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import type { Edited } from "~/.server/web/edits";
import { parseEdit } from "~/.server/web/edits";
import { type ParsedForm, withRefusals } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { optionalSession } from "~/.server/web/session";
import type { LineOptions } from "~/components/personalization/line-form";
import { addonField } from "~/domain/addons/addon";
import { addonGroupsOfProduct } from "~/domain/addons/addons.server";
import type { LineChoice } from "~/domain/cart/cart";
import { type LineFormValues, lineFormSchema } from "~/domain/cart/schemas";
import type { Product } from "~/domain/catalog/product";
import { listCardDesigns } from "~/domain/content/showcase.server";
import { toFormValues } from "~/domain/shared/form-values";
import { parseId } from "~/domain/shared/ids";
import { type Refusal, refuse } from "~/domain/shared/result";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { UPLOAD_LIMITS } from "~/domain/uploads/upload";

/** For each file field, the fields that stand for its file from then on. A recording, read last, wins. */
const FILE_FIELDS = [
  { kind: "cardPicture", id: "cardPictureId", remove: "removeCardPicture" },
  { kind: "video", id: "videoId", remove: "removeVideo" },
  { kind: "recordedVideo", id: "videoId", remove: "removeVideo" },
] as const;

export async function lineOptions(args: RouteArgs, { id, variants }: Product): Promise<LineOptions> {
  return localized(args, { variants, designs: await listCardDesigns(), addonGroups: await addonGroupsOfProduct(id) });
}

export function lineFormValues({ variantId, quantity, personalization, addons = [] }: LineChoice): LineFormValues {
  const addonQuantities = Object.fromEntries(addons.map((addon) => [addonField(addon.addonId), addon.quantity]));
  return toFormValues({ variantId, quantity, ...personalization, ...addonQuantities });
}

/** Stores the files before it checks anything, so that a refused form comes back already holding them. */
export async function readLineForm(
  args: RouteArgs,
  edited?: Edited,
): Promise<ParsedForm<LineChoice> & { isBuyNow: boolean }> {
  const { fields, files } = await readBody(
    args,
    Object.fromEntries(FILE_FIELDS.map(({ kind }) => [kind, UPLOAD_LIMITS[kind]])),
  );
  const customer = optionalSession(args)?.customer;
  const refusals: Refusal[] = [];

  for (const { kind, id, remove } of FILE_FIELDS) {
    const file = files[kind];
    if (!file) continue;
    const stored = customer ? await storeUpload(customer.id, kind, file) : refuse("signInToUpload");
    if (!stored.ok) {
      refusals.push(stored);
      continue;
    }
    fields.set(id, stored.value.id);
    fields.delete(remove);
  }

  // Every add-on that was posted is read, so that one withdrawn since the page was rendered is refused, not dropped.
  const addonIds = new Set([...fields.keys()].flatMap((name) => parseId(/^addon-(.*)/.exec(name)?.[1]) ?? []));
  const form = withRefusals(await parseEdit(args, fields, lineFormSchema([...addonIds]), edited), refusals);
  return { ...form, isBuyNow: fields.get("intent") === "buyNow" };
}
