import type { ReactNode } from "react";
import { data } from "react-router";
import * as z from "zod/mini";
import type { RouteArgs } from "~/.server/web/connection";
import { statusOf } from "~/.server/web/forms";
import { localeOf, localized, translator } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { districtOptions } from "~/.server/web/screens/address-form";
import { currentStaff } from "~/.server/web/staff-session";
import { showToast } from "~/.server/web/toast";
import type { EntryView } from "~/components/admin/entry/entry-page";
import { EntryPage } from "~/components/admin/entry/entry-page";
import { ORDER_FORM } from "~/components/admin/entry/order-form";
import type { Option } from "~/components/forms/select";
import type { PageHandle } from "~/components/layout/page-handle";
import { enterOrder } from "~/domain/checkout/enter-order.server";
import { entryMethods, quoteEntry } from "~/domain/checkout/quote-entry.server";
import { entrySchema, lineIndexes } from "~/domain/checkout/staff-form";
import { listBranches, listCities } from "~/domain/delivery/places.server";
import { offerSlots, slotValue } from "~/domain/delivery/schedule";
import { ordersInReach } from "~/domain/orders/staff-orders.server";
import { getSettings } from "~/domain/settings/settings.server";
import { newSecret } from "~/domain/shared/secrets.server";
import { worksFor } from "~/domain/staff/staff";
import { everyChoice } from "~/domain/workflows/editing/choices.server";
import { companyFields, companyIsWhole } from "~/domain/zatca/schemas";
import { currentUnit } from "~/domain/zatca/units.server";
import type { Bilingual } from "~/i18n/locale";
import type { Route } from "./+types/new-order";
import type { OrderValues, Posted } from "./order-form.server";
import { errorsOf, formView, readOrderForm, readWhatIsSound, valuesOfDraft } from "./order-form.server";

export const handle: PageHandle = { typedForm: ORDER_FORM };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

async function defaults(args: RouteArgs): Promise<OrderValues> {
  const [branch] = (await listBranches()).filter(({ id }) => worksFor(currentStaff(args), id));
  const cityId = branch?.cityId ?? (await listCities())[0]?.id;
  return {
    key: newSecret(),
    source: "phone",
    locale: localeOf(args),
    handover: "address",
    cityId: String(cityId ?? ""),
    branchId: String(branch?.id ?? ""),
    method: "cash",
    substitution: "allow",
  };
}

async function viewOf(args: RouteArgs, posted: Posted, refused: Record<string, string[]> = {}): Promise<EntryView> {
  const { values } = posted;
  const member = currentStaff(args);
  const { value: entry, errors } = readWhatIsSound(args, values, entrySchema(lineIndexes(values)));
  const first = await quoteEntry(entry, member);
  const offer = first.schedule && offerSlots(first.schedule, 0, { day: entry.day, chosen: first.slot });
  // A slot that was chosen stays, even a full one. Otherwise the day's first is suggested, and priced.
  const slot = offer?.slots.find((one) => entry.slot && slotValue(one) === slotValue(entry.slot)) ?? offer?.suggested;
  const quote = await quoteEntry({ ...entry, slot, overbook: true }, member);
  const branches = (await listBranches()).filter(({ id }) => entry.handover !== "counter" || worksFor(member, id));
  const options = (rows: { id: number; name: Bilingual }[]): Option[] =>
    localized(args, rows).map(({ id, name }) => ({ value: id, label: name }));
  const shown = { ...values, slot: slot ? slotValue(slot) : "", ...(offer && !errors.day && { day: offer.day }) };
  return {
    ...formView(args, { ...posted, values: shown }, quote, { ...refused, ...errors }),
    handover: entry.handover ?? "address",
    customerName: quote.customer?.name,
    addresses: localized(args, quote.addresses),
    cities: options(await listCities()),
    branches: options(branches),
    districts: await districtOptions(args, entry.cityId ?? 0),
    zone: options(await everyChoice("zones")).find(({ value }) => value === quote.destination?.zoneId)?.label,
    offer,
    methods: entryMethods(await getSettings()),
    takesCompanies: (await currentUnit()) !== undefined,
  };
}

export async function loader(args: Route.LoaderArgs): Promise<EntryView> {
  return viewOf(args, { values: (await valuesOfDraft(args)) ?? (await defaults(args)), isSaving: false });
}

export async function action(args: Route.ActionArgs): Promise<Response | ReturnType<typeof data<EntryView>>> {
  const posted = await readOrderForm(args);
  const { values } = posted;
  // A slot of another day than the date that was typed must not be booked.
  if (values.day && !values.slot?.startsWith(values.day)) delete values.slot;
  if (values.handover === "counter" && !posted.isSaving) values.source = "counter";
  if (!posted.isSaving) return data(await viewOf(args, posted));

  const schema = entrySchema(lineIndexes(values));
  const { value: entry, errors } = readWhatIsSound(args, values, schema);
  const unsound = { ...errorsOf(args, values, z.object(companyFields).check(companyIsWhole)), ...errors };
  if (Object.keys(unsound).length > 0) return data(await viewOf(args, posted, unsound), 400);
  const entered = await enterOrder(entry, currentStaff(args));
  if (!entered.ok) return data(await viewOf(args, posted, errorsOf(args, values, schema, entered)), statusOf(entered));

  const isOurs = (await ordersInReach(currentStaff(args), [entered.value])).size > 0;
  showToast(
    args,
    translator(args)(isOurs ? "admin.entry.placed" : "admin.entry.placedElsewhere", { id: entered.value }),
  );
  return redirectTo(args, isOurs ? `/admin/orders/${entered.value}` : "/admin");
}

export default function NewOrder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <EntryPage view={actionData ?? loaderData} />;
}
