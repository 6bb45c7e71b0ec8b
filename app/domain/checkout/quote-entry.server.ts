import type { SavedAddress } from "~/domain/addresses/address";
import { toPostalAddress } from "~/domain/addresses/address";
import { listAddresses } from "~/domain/addresses/addresses.server";
import type { Totals } from "~/domain/cart/totals";
import { computeTotals } from "~/domain/cart/totals";
import type { CustomerRecord } from "~/domain/customers/look-up.server";
import { findCustomerByPhone } from "~/domain/customers/look-up.server";
import { isBeyondReach } from "~/domain/delivery/places";
import { findCity } from "~/domain/delivery/places.server";
import type { DatedSlot, Schedule } from "~/domain/delivery/schedule";
import { forStaff } from "~/domain/delivery/schedule";
import { checkSlot, loadSchedule } from "~/domain/delivery/schedule.server";
import { checkDistrict, districtText } from "~/domain/delivery/zones.server";
import type { Purchase } from "~/domain/orders/payments/options.server";
import { checkMethod, paymentOptionsFor } from "~/domain/orders/payments/options.server";
import { canSendLinks } from "~/domain/orders/payments/payment-link.server";
import type { Settings } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import type { Halalas } from "~/domain/shared/money";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import type { StaffMember } from "~/domain/staff/staff";
import { may, worksFor } from "~/domain/staff/staff";
import { shortfallOf } from "./checkout.server";
import type { Destination } from "./destination.server";
import { atBranch, deliveredIn, resolveDestination } from "./destination.server";
import type { OrderEntry } from "./staff-form";
import type { StaffLine } from "./staff-lines.server";
import { discountRefusal, priceLines, recipientOf } from "./staff-lines.server";

/** A staff member's new order as it stands, checked by the rules of the checkout. */
export interface Quote {
  customer?: CustomerRecord;
  addresses: SavedAddress[];
  lines: StaffLine[];
  /** Known as soon as the city or the branch is. */
  destination?: Destination;
  schedule?: Schedule;
  slot?: DatedSlot;
  totals: Totals;
  /** What is paid now, or asked for by the link. */
  firstPayment: Halalas;
  /** Everything that stands in the way. */
  refusals: Refusal[];
}

/** The page shows this and `enterOrder` acts on it, so the two cannot disagree. */
export async function quoteEntry(entry: OrderEntry, by: StaffMember): Promise<Quote> {
  const isCounter = entry.handover === "counter";
  const settings = await getSettings();
  const customer = entry.phone ? await findCustomerByPhone(entry.phone) : undefined;
  const addresses = customer ? await listAddresses(customer.id) : [];
  const { lines, refusals: lineRefusals } = await priceLines(entry.lines);
  const { destination, refusal: placeRefusal } = await destinationOf(entry, customer, by);
  const recipient = entry.handover === "gift" ? recipientOf(entry) : undefined;
  const schedule = destination && !isCounter ? forStaff(await loadSchedule(destination)) : undefined;
  const checked =
    schedule &&
    (entry.slot ? checkSlot(schedule, entry.slot, 0, entry.overbook) : refuse("slotRequired", { field: "slot" }));
  const slot = checked?.ok ? checked.value : undefined;

  const discount = entry.discount ? ({ kind: "fixed", value: entry.discount } as const) : undefined;
  const totals = computeTotals(lines, discount, destination?.zoneFee ?? 0, settings, slot?.surcharge);
  const isPaidNow = isCounter || entry.isPaid || entry.method === "terminal" || entry.method === "link";
  const firstPayment = (isCounter ? undefined : entry.deposit) || (isPaidNow ? totals.total : 0);

  const faults = [
    !entry.phone && !isCounter && refuse("phoneRequired", { field: "phone" }),
    entry.phone && !customer && !entry.name && refuse("nameRequired", { field: "name" }),
    ...lineRefusals,
    placeRefusal,
    recipient,
    destination && lines.length > 0 && (await shortfallOf(lines, destination)),
    checked,
    entry.overbook && !may(by, "overbook") && refuse("notPermitted", { field: "slot" }),
    discount && discountRefusal(discount.value, totals.subtotal, by),
    firstPayment > totals.total && refuse("refundRange", { field: "deposit", details: { amount: totals.total } }),
    totals.total > 0 &&
      methodRefusal(
        entry,
        { total: totals.total, deliveryType: destination?.deliveryType, isPeakDay: slot?.peak ?? false },
        firstPayment,
        settings,
      ),
  ];
  const refusals = faults.filter((fault): fault is Refusal => typeof fault === "object" && !fault.ok);
  const withRecipient = destination && recipient?.ok ? { ...destination, recipient: recipient.value } : destination;
  return { customer, addresses, lines, destination: withRecipient, schedule, slot, totals, firstPayment, refusals };
}

/** The ways in which staff can take an order's money. */
export function entryMethods(settings: Settings): NonNullable<OrderEntry["method"]>[] {
  return [
    "cash",
    "terminal",
    ...(settings.bank ? (["bank_transfer"] as const) : []),
    ...(canSendLinks() ? (["link"] as const) : []),
  ];
}

function methodRefusal(
  { method, handover }: OrderEntry,
  purchase: Purchase,
  firstPayment: Halalas,
  settings: Settings,
): Refusal | undefined {
  if (!method || !entryMethods(settings).includes(method) || (method === "link" && handover === "counter"))
    return refuse("paymentMethodRequired", { field: "method" });
  // Money that is in hand raises no question. The rest goes by the shopper's own rules.
  if (method !== "link" && firstPayment > 0) return undefined;
  const options = paymentOptionsFor({ ...purchase, total: firstPayment || purchase.total }, settings);
  const checked = checkMethod(options, method === "link" || method === "terminal" ? "card" : method);
  return checked.ok ? undefined : { ...checked, field: "method" };
}

/** The destination is there even while its address is not, so that the page can show its fee and its slots. */
async function destinationOf(
  entry: OrderEntry,
  customer: CustomerRecord | undefined,
  by: StaffMember,
): Promise<{ destination?: Destination; refusal?: Refusal }> {
  const { handover = "address", addressId, description, location } = entry;
  if (handover === "pickup" || handover === "counter") {
    const branch = await atBranch(entry.branchId ?? 0);
    if (!branch.ok) return { refusal: branch };
    return handover === "counter" && !worksFor(by, entry.branchId)
      ? { refusal: refuse("branchRequired", { field: "branchId" }) }
      : { destination: branch.value };
  }

  const phone = (handover === "gift" ? entry.recipientPhone : entry.phone) ?? "";
  if (addressId && customer) {
    const saved = await resolveDestination(customer.id, { deliveryType: "address", addressId });
    if (!saved.ok) return { refusal: saved };
    const { address } = saved.value;
    return {
      destination: {
        ...saved.value,
        deliveryType: handover,
        address: address && handover === "gift" ? { ...address, phone } : address,
      },
    };
  }

  const city = await findCity(entry.cityId);
  if (!city) return { refusal: refuse("cityRequired", { field: "cityId" }) };
  if (handover === "gift" && !description && !location && !entry.districtId)
    return { destination: { ...(await deliveredIn(city)), deliveryType: "gift" } };

  const district = await checkDistrict(city.id, { ...location, districtId: entry.districtId }, true);
  const chosen = district.ok ? district.value : undefined;
  const address = toPostalAddress({
    ...location,
    phone,
    description: description ?? "",
    mapName: chosen && districtText(chosen),
  });
  const [first, ...also] = [
    ...(district.ok ? [] : [district]),
    ...(isBeyondReach(city, address) ? [refuse("pointOutsideCity", { field: "location" })] : []),
    ...(description ? [] : [refuse("descriptionRequired", { field: "description" })]),
  ];
  return {
    destination: {
      ...(await deliveredIn(city, { ...location, districtId: chosen?.id })),
      deliveryType: handover,
      address,
    },
    refusal: first && { ...first, also },
  };
}
