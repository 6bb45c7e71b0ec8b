import { afterEach, beforeEach, expect, test } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { instant } from "~/.server/platform/db/values";
import { PUBLIC_GEOCODER } from "~/.server/platform/variables/services";
import { getPageBody, savePageText } from "~/domain/content/pages.server";
import { DEFAULT_VIEW } from "~/domain/map/geometry";
import { namePoint, searchPlaces } from "~/domain/map/places.server";
import { RATE_LIMITS } from "~/domain/rate-limits/rate-limits.server";
import { setUpChecklist } from "~/domain/workflows/set-up-checklist.server";
import { setClock, withFreshDatabase } from "../support/database";
import { KINGDOM_CENTRE, NEAREST_DOOR, startMapServices } from "../support/map-services";

const RIYADH = DEFAULT_VIEW.centre;
const requester = { locale: "en", clientAddress: "192.0.2.1" };
let services: Awaited<ReturnType<typeof startMapServices>>;

// Each test has a new port, and so none of another's cached answers.
beforeEach(async () => {
  services = await startMapServices();
});
afterEach(() => services.stop());
withFreshDatabase(() => services.environment);

test.each(["en", "ar"])("a search in %s finds each Saudi place once, in that language", async (locale) => {
  const { places } = await searchPlaces({ ...requester, locale }, "kingdom", RIYADH);
  const { latitude, longitude } = KINGDOM_CENTRE;
  expect(places).toHaveLength(2);
  expect(places[0]).toEqual({ latitude, longitude, name: KINGDOM_CENTRE[locale] });
});

test("a point takes the nearest door's name but stays where it is", async () => {
  expect(await namePoint(requester, RIYADH)).toEqual({ places: [{ ...RIYADH, name: NEAREST_DOOR.en }] });
});

test("the same question is asked once, whether together or later", async () => {
  await Promise.all([namePoint(requester, RIYADH), namePoint(requester, RIYADH)]);
  await namePoint(requester, RIYADH);
  expect(services.asked).toHaveLength(1);
});

test("the key travels in a header", async () => {
  setConfig({ ...config(), GEOCODER_KEY: "sesame" });
  expect((await searchPlaces(requester, "Atlantis", RIYADH)).notice).toBe("nothingFound");
  expect(services.asked[0].headers["x-api-key"]).toBe("sesame");
});

test.each(["broken", "garbled", "silent"])("a %s geocoder is reported, and asked again next time", async (state) => {
  services.geocoder = state;
  const failures = await Promise.all([searchPlaces(requester, "kingdom", RIYADH), namePoint(requester, RIYADH)]);
  expect(failures.map(({ notice }) => notice)).toEqual(["searchFailed", "namingFailed"]);
  services.geocoder = "working";
  expect((await searchPlaces(requester, "kingdom", RIYADH)).places).toHaveLength(2);
});

test("a geocoder that is off is never asked", async () => {
  setConfig({ ...config(), GEOCODER_URL: null });
  expect((await searchPlaces(requester, "kingdom", RIYADH)).notice).toBe("searchOff");
  expect(await namePoint(requester, RIYADH)).toEqual({ places: [] });
  expect(services.asked).toEqual([]);
});

test("look-ups are limited for each client address", async () => {
  setClock("2027-02-14T09:00:00Z");
  for (let count = 0; count < RATE_LIMITS.placeLookupPerAddress.tries; count++) await namePoint(requester, RIYADH);
  expect((await searchPlaces(requester, "kingdom", RIYADH)).notice).toBe("tooManyLookups");
  expect((await namePoint({ ...requester, clientAddress: "192.0.2.2" }, RIYADH)).places).toHaveLength(1);
});

test("a geocoder that refuses is left alone for a minute", async () => {
  services.geocoder = "refusing";
  await searchPlaces(requester, "kingdom", RIYADH);
  services.geocoder = "working";
  expect((await searchPlaces(requester, "kingdom", RIYADH)).notice).toBe("searchFailed");
  setClock(instant(1));
  expect((await searchPlaces(requester, "kingdom", RIYADH)).places).toHaveLength(2);
});

test("the owner and shoppers are told while addresses go to the public demo server", async () => {
  const told = async () => [
    (await setUpChecklist()).some(({ step }) => step === "geocoder"),
    JSON.stringify(await getPageBody("privacy-policy", "ar", String)).includes("photon.komoot.io"),
  ];
  await savePageText("privacy-policy", { en: "The owner's own", ar: "نص المالك" });
  expect(await told()).toEqual([false, false]);
  setConfig({ ...config(), GEOCODER_URL: PUBLIC_GEOCODER });
  expect(await told()).toEqual([true, true]);
});
