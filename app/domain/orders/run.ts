import type { Point } from "~/domain/map/geometry";
import { kilometresBetween } from "~/domain/map/geometry";
import { groupBy } from "~/domain/shared/batches";
import type { Halalas } from "~/domain/shared/money";
import { windowKey } from "./board";
import type { Slip } from "./paperwork";

/** All that a driver is shown of an order. It has no price but the cash to collect, and no buyer of a gift. */
export interface Stop extends Slip {
  isGift: boolean;
  isAnonymous: boolean;
  /** False while staff have to settle something first. */
  mayLeave: boolean;
}

export interface Run {
  stops: Stop[];
  /** Today's finished stops, which have no address any more. */
  finished: { id: number; isDelivered: boolean; at: string }[];
  /** What the driver has collected and not handed in. */
  cash: Halalas;
}

const pointOf = ({ address }: Stop): Point | undefined =>
  address?.latitude != null && address.longitude !== null
    ? { latitude: address.latitude, longitude: address.longitude }
    : undefined;

/** Slot by slot, and within a slot always on to the nearest stop. Those with no pin come last in theirs. */
export function inDrivingOrder(stops: Stop[], start: Point | undefined): Stop[] {
  const byTime = stops.toSorted(
    (a, b) =>
      a.window.day.localeCompare(b.window.day) ||
      a.window.ends - b.window.ends ||
      a.window.starts - b.window.starts ||
      a.id - b.id,
  );
  const route: Stop[] = [];
  let here = start;
  for (const waiting of groupBy(byTime, ({ window }) => windowKey(window)).values()) {
    while (waiting.length > 0) {
      const distances = waiting
        .map(pointOf)
        .map((point) => (point ? kilometresBetween(here ?? point, point) : Infinity));
      for (const next of waiting.splice(distances.indexOf(Math.min(...distances)), 1)) {
        route.push(next);
        here = pointOf(next) ?? here;
      }
    }
  }
  return route;
}
