import { id, oneOf, type Reader } from "~/domain/shared/fields";
import { parseId } from "~/domain/shared/ids";
import { editForm } from "./form";
import {
  bilingual,
  count,
  curation,
  day,
  input,
  maybe,
  money,
  name,
  oneFrom,
  phone,
  someFrom,
  text,
  tick,
  time,
} from "./inputs";
import { point, pointText } from "./readers";

export const DAY_KINDS = ["closed", "peak"] as const;

/** Delivery in a city, or pickup at a branch. */
export interface CityOrBranch {
  cityId: number | null;
  branchId: number | null;
}

export const placeText = ({ cityId, branchId }: CityOrBranch): string =>
  branchId === null ? `city-${cityId}` : `branch-${branchId}`;

const cityOrBranch: Reader<CityOrBranch> = (typed) => {
  const cityId = parseId(/^city-(.*)/.exec(typed)?.[1]) ?? null;
  const branchId = parseId(/^branch-(.*)/.exec(typed)?.[1]) ?? null;
  return (cityId ?? branchId) ? { value: { cityId, branchId } } : { problem: "invalidChoice" };
};

const place = { ...oneFrom("places", cityOrBranch), toText: placeText };

export const cityForm = editForm({
  inputs: {
    ...bilingual("name", name),
    centre: maybe(input("code", point, pointText)),
    reachKm: count,
    deliveryFee: money,
    ...curation,
  },
  defaults: { deliveryFee: 2500, reachKm: 60 },
});

export const branchForm = editForm({
  inputs: {
    ...bilingual("name", name),
    ...bilingual("address", text(200)),
    ...bilingual("hours", text(200)),
    cityId: oneFrom("cities", id),
    phone,
    point: input("code", point, pointText),
    ...curation,
  },
});

export const slotForm = editForm({
  inputs: {
    place,
    capacity: count,
    starts: time,
    /** Midnight is the day's end. */
    ends: time,
    cutoff: time,
    closesDayBefore: tick,
    weekdays: { ...someFrom("weekdays"), isOptional: false },
    hidden: tick,
  },
  defaults: { capacity: 40, starts: 18 * 60, ends: 21 * 60, cutoff: 16 * 60, weekdays: [0, 1, 2, 3, 4, 5, 6] },
  check({ starts, ends, cutoff, closesDayBefore, weekdays }) {
    if (ends !== 0 && ends <= starts) return { field: "ends", problem: "endsBeforeStart" };
    if (!closesDayBefore && cutoff > starts) return { field: "cutoff", problem: "cutoffAfterStart" };
    return weekdays.length === 0 && { field: "weekdays", problem: "weekdaysRequired" };
  },
});

export const specialDayForm = editForm({
  inputs: {
    day,
    kind: oneFrom("dayKinds", oneOf(DAY_KINDS)),
    onlyAt: maybe(place),
    peakCapacity: maybe(count),
  },
});
