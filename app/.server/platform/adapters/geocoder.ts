import { LRUCache } from "lru-cache";
import { z } from "zod";
import { config } from "../config";
import { logger } from "../logger";
import { PUBLIC_GEOCODER } from "../variables/services";

const TIME_LIMIT_MS = 3000;
const CACHED_ANSWERS = 2000;
const CACHE_MS = 24 * 60 * 60 * 1000;
/** West, south, east and north. Older Photon servers refuse the `countrycode` parameter, but all take a box. */
const SAUDI_BOX = "34.4,16.2,55.7,32.2";

const label = z.string().optional().catch(undefined);
const answerSchema = z.object({
  features: z.array(
    z.object({
      geometry: z.object({ coordinates: z.tuple([z.number(), z.number()], z.number()) }),
      properties: z.object({
        name: label,
        housenumber: label,
        street: label,
        district: label,
        city: label,
        state: label,
        countrycode: label,
      }),
    }),
  ),
});

interface Position {
  latitude: number;
  longitude: number;
}

export type GeocodedPlace = Position & z.output<typeof answerSchema>["features"][number]["properties"];

/** Undefined when the geocoder is off, slow or broken. */
type Answer = Promise<GeocodedPlace[] | undefined>;

// Shoppers who ask the same thing at once share one request, and a failure is not kept.
const answers = new LRUCache<string, GeocodedPlace[]>({
  max: CACHED_ANSWERS,
  ttl: CACHE_MS,
  ignoreFetchAbort: true,
  fetchMethod: request,
});

const REFUSALS = [403, 429, 503];
const PAUSE_SECONDS = { usual: 60, longest: 3600 };

/** By origin, the time until which a geocoder that has refused us is left alone. */
const pauses = new Map<string, number>();

/** The default, when it is in use. It is a demo that promises nothing, and the shop has no agreement with it. */
export function publicGeocoderHost(): string | undefined {
  const host = new URL(PUBLIC_GEOCODER).host;
  const { GEOCODER_URL } = config();
  return GEOCODER_URL && new URL(GEOCODER_URL).host === host ? host : undefined;
}

export function geocode(words: string, near: Position, language: string): Answer {
  // The bias needs only the city, and a rounded one lets neighbours share an answer.
  const bias = { lat: near.latitude.toFixed(1), lon: near.longitude.toFixed(1) };
  return ask("api", { q: words, ...bias, bbox: SAUDI_BOX, limit: "10" }, language);
}

export function reverseGeocode({ latitude, longitude }: Position, language: string): Answer {
  return ask("reverse", { lat: latitude.toFixed(5), lon: longitude.toFixed(5), limit: "1" }, language);
}

async function ask(endpoint: string, parameters: Record<string, string>, language: string): Answer {
  const { GEOCODER_URL } = config();
  if (!GEOCODER_URL) return undefined;
  const url = new URL(GEOCODER_URL);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${endpoint}`;
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  // Photon refuses `ar`; its default is each place's local name, which here is Arabic.
  url.searchParams.set("lang", language === "en" ? "en" : "default");
  try {
    return await answers.fetch(url.href);
  } catch (error) {
    // Not the URL: it holds what a shopper typed, or where they live.
    logger.warn({ endpoint, reason: String(error).slice(0, 200) }, "The geocoder gave no usable answer");
    return undefined;
  }
}

async function request(url: string): Promise<GeocodedPlace[]> {
  const { GEOCODER_KEY } = config();
  const { origin } = new URL(url);
  if (Date.now() < (pauses.get(origin) ?? 0)) throw new Error("Left alone after a refusal");
  const response = await fetch(url, {
    headers: { Accept: "application/json", "User-Agent": "Baqah", ...(GEOCODER_KEY && { "X-Api-Key": GEOCODER_KEY }) },
    // A redirect would carry the key to another host.
    redirect: "error",
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  });
  const body = await response.text();
  if (REFUSALS.includes(response.status)) {
    const seconds = Number(response.headers.get("Retry-After")) || PAUSE_SECONDS.usual;
    pauses.set(origin, Date.now() + Math.min(seconds, PAUSE_SECONDS.longest) * 1000);
  }
  if (!response.ok) throw new Error(`Status ${response.status}`);
  return answerSchema.parse(JSON.parse(body)).features.map(({ geometry, properties }) => {
    const [longitude, latitude] = geometry.coordinates;
    return { latitude, longitude, ...properties };
  });
}
