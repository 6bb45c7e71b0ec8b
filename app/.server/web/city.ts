import type { City } from "~/domain/delivery/places";
import { deliveryPromise } from "~/domain/delivery/promise.server";
import { parseId } from "~/domain/shared/ids";
import { storefront } from "~/domain/workflows/storefront.server";
import type { RouteArgs } from "./connection";
import { cityCookie } from "./cookies";

/** The city chosen in the header, or else the shop's first. */
export function chosenCity({ request }: RouteArgs, cities: City[]): City | undefined {
  const id = parseId(cityCookie.read(request.headers.get("Cookie")));
  return cities.find((city) => city.id === id) ?? cities[0];
}

export async function promiseToChosenCity(args: RouteArgs): ReturnType<typeof deliveryPromise> {
  return deliveryPromise(chosenCity(args, (await storefront()).cities)?.id);
}
