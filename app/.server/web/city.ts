import type { City } from "~/domain/delivery/places";
import { deliveryPromise } from "~/domain/delivery/promise.server";
import { parseBookableDay } from "~/domain/delivery/schedule";
import { parseId } from "~/domain/shared/ids";
import type { Day } from "~/domain/shared/time";
import { storefront } from "~/domain/workflows/storefront.server";
import type { RouteArgs } from "./connection";
import { cityCookie, dayCookie } from "./cookies";

/** The city chosen in the header, or else the shop's first. */
export function chosenCity({ request }: RouteArgs, cities: City[]): City | undefined {
  const id = parseId(cityCookie.read(request.headers.get("Cookie")));
  return cities.find((city) => city.id === id) ?? cities[0];
}

export async function promiseToChosenCity(args: RouteArgs): ReturnType<typeof deliveryPromise> {
  return deliveryPromise(
    chosenCity(args, (await storefront()).cities)?.id,
    wantedDay(args.request.headers.get("Cookie")),
  );
}

/** The day that the shopper has said the flowers are for, until it has passed. */
export function wantedDay(cookies: string | null | undefined): Day | undefined {
  const typed = dayCookie.read(cookies);
  const reading = typed ? parseBookableDay(typed, new Date()) : undefined;
  return reading && "value" in reading ? reading.value : undefined;
}
