import { pastedPoint } from "~/domain/map/readers";
import { id, oneOf, type Reader, wholeNumber } from "~/domain/shared/fields";
import { parseId } from "~/domain/shared/ids";
import { cleanLine } from "~/domain/shared/text";
import type { Bilingual } from "~/i18n/locale";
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
import { pointText } from "./readers";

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
    centre: maybe(input("code", pastedPoint, pointText)),
    reachKm: count,
    deliveryFee: money,
    minimum: maybe(money),
    branchId: maybe(oneFrom("branches", id)),
    ...curation,
  },
  addedLater: ["minimum", "branchId"],
  needsChoices: { branchId: 2 },
  defaults: { deliveryFee: 2500, reachKm: 60 },
});

const MOST_DISTRICTS = 300;

/** One a line, with both its names or one: `Al Olaya | العليا`. */
const districts: Reader<Bilingual[]> = (typed) => {
  const rows = typed
    .split("\n")
    .map((row) =>
      row
        .split(/[|,،;\t]/)
        .map(cleanLine)
        .filter(Boolean),
    )
    .filter((names) => names.length > 0);
  const named = rows.flatMap((names): Bilingual[] => {
    const [arabic, latin] = [names.filter(isArabic), names.filter((one) => !isArabic(one))];
    // Several names in one script are a list, and not one district's two names.
    if (arabic.length === 0 || latin.length === 0) return names.map((one) => ({ en: one, ar: one }));
    return arabic.length === 1 && latin.length === 1 ? [{ en: latin.join(), ar: arabic.join() }] : [{ en: "", ar: "" }];
  });
  const isSound =
    named.length <= MOST_DISTRICTS && named.every(({ en, ar }) => en && en.length <= 80 && ar.length <= 80);
  return isSound ? { value: named } : { problem: "districtsInvalid", max: MOST_DISTRICTS };
};

const isArabic = (name: string): boolean => /\p{Script=Arabic}/u.test(name);

const districtsText = (names: Bilingual[]): string =>
  names.map(({ en, ar }) => (en === ar ? en : `${en} | ${ar}`)).join("\n");

export const zoneForm = editForm({
  inputs: {
    ...bilingual("name", name),
    cityId: oneFrom("cities", id),
    branchId: maybe(oneFrom("branches", id)),
    deliveryFee: money,
    minimum: maybe(money),
    radiusKm: maybe(input("number", wholeNumber(1, 500, "countInvalid"))),
    districts: maybe(input("area", districts, districtsText)),
    ...curation,
  },
  check({ radiusKm, districts: named, branchId }) {
    if (radiusKm === null && named === null) return { field: "districts", problem: "zoneEmpty" };
    return radiusKm !== null && branchId === null && { field: "branchId", problem: "zoneNeedsBranch" };
  },
});

export const branchForm = editForm({
  inputs: {
    ...bilingual("name", name),
    ...bilingual("address", text(200)),
    ...bilingual("hours", text(200)),
    cityId: oneFrom("cities", id),
    phone,
    point: input("code", pastedPoint, pointText),
    ...curation,
  },
});

export const slotForm = editForm({
  inputs: {
    place,
    zoneId: maybe(oneFrom("zones", id)),
    capacity: count,
    surcharge: maybe(money),
    starts: time,
    /** Midnight is the day's end. */
    ends: time,
    cutoff: time,
    closesDayBefore: tick,
    weekdays: { ...someFrom("weekdays"), isOptional: false },
    hidden: tick,
  },
  addedLater: ["zoneId", "surcharge"],
  needsChoices: { zoneId: 1 },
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
