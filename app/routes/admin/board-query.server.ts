import type { RouteArgs } from "~/.server/web/connection";
import { refusalMessage } from "~/.server/web/forms";
import { queryOf } from "~/.server/web/respond";
import type { ChosenDay } from "~/components/admin/day-picker";
import { DELIVERY_TYPES } from "~/domain/delivery/places";
import type { BoardView } from "~/domain/orders/board";
import type { BoardFilters } from "~/domain/orders/board.server";
import { FLAGS } from "~/domain/orders/staff-order";
import { parseStatus } from "~/domain/orders/status";
import type { Reader } from "~/domain/shared/fields";
import { parseId } from "~/domain/shared/ids";
import { parseDay } from "~/domain/shared/parse-day";
import { refuse } from "~/domain/shared/result";
import { cleanLine } from "~/domain/shared/text";
import { type Day, dayOf } from "~/domain/shared/time";

/** Days are counted on from this one, and that works only while a year has four digits. */
const dayOfThisCentury: Reader<Day> = (typed) => {
  const reading = parseDay(typed);
  return "value" in reading && !reading.value.startsWith("20") ? { problem: "yearInvalid" } : reading;
};

/** The day in the URL, or else today. */
export function dayFromQuery(args: RouteArgs, read: Reader<Day> = dayOfThisCentury): ChosenDay {
  const typed = queryOf(args).get("day");
  const today = dayOf(new Date());
  const reading = typed ? read(typed) : { value: today };
  if ("value" in reading) return { day: reading.value };
  return { day: today, refused: { typed: typed ?? "", error: refusalMessage(args, refuse(reading.problem)) } };
}

export function viewFromQuery(args: RouteArgs, day: Day): BoardView {
  const query = queryOf(args);
  const search = cleanLine(query.get("q") ?? "").slice(0, 100);
  const flag = FLAGS.find((name) => name === query.get("flag"));
  return search ? { search } : flag ? { flag } : { day };
}

export function filtersFromQuery(args: RouteArgs): BoardFilters {
  const query = queryOf(args);
  return {
    status: parseStatus(query.get("status")),
    deliveryType: DELIVERY_TYPES.find((type) => type === query.get("type")),
    cityId: parseId(query.get("city")),
  };
}

/** A list of order numbers in the URL, such as `4,7,12`. */
export function idsFromQuery(args: RouteArgs, name: string): number[] {
  const ids = (queryOf(args).get(name) ?? "").split(",").flatMap((digits) => parseId(digits) ?? []);
  return [...new Set(ids)];
}
