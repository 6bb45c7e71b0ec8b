import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { fileStore } from "~/.server/platform/adapters/files";
import { geocode, publicGeocoderHost } from "~/.server/platform/adapters/geocoder";
import { hasGoogle, probeGoogle } from "~/.server/platform/adapters/google";
import { config } from "~/.server/platform/config";
import { DEFAULT_VIEW, tileAddress } from "~/domain/map/geometry";
import { storageProblem } from "~/domain/workflows/health.server";
import { withShop } from "../with-shop";

import type { Check } from "./check";
import { CHECK_TIME_LIMIT_MS } from "./check";

export function otherChecks(): Check[] {
  const { GEOCODER_URL, MAP_TILE_URL } = config();
  return [
    {
      service: "Database and files",
      isSetUp: true,
      run: tryStorage,
      fix: "Check DATABASE_URL, DATA_DIR and the S3_* settings.",
    },
    {
      service: "Google sign-in",
      isSetUp: hasGoogle(),
      run: tryGoogle,
      fix: "Check GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.",
    },
    {
      service: "Address search",
      isSetUp: GEOCODER_URL !== null,
      run: tryGeocoder,
      fix: "Check GEOCODER_URL and GEOCODER_KEY, or set the URL to off.",
    },
    { service: "Map", isSetUp: MAP_TILE_URL !== null, run: tryTile, fix: "Check MAP_TILE_URL, or set it to off." },
  ];
}

function tryStorage(): Promise<string> {
  return withShop(config(), async () => {
    const problem = await storageProblem();
    if (problem) throw new Error(problem);
    const folder = `checks/${randomUUID()}`;
    await fileStore().write(`${folder}/file`, Buffer.from(folder));
    const readBack = await text(await fileStore().read(`${folder}/file`));
    await fileStore().removeFolder(folder);
    if (readBack !== folder) throw new Error("a file did not come back as it was written");
    return "The database takes writes, and a file was written, read and removed.";
  });
}

async function tryGoogle(): Promise<string> {
  const callback = new URL("/auth/google/callback", config().ORIGIN ?? "http://localhost").href;
  await probeGoogle(callback);
  return `The client's secret is accepted. Its redirect URIs were not tried: they must include ${callback}.`;
}

async function tryGeocoder(): Promise<string> {
  if (!(await geocode("Riyadh", DEFAULT_VIEW.centre, "en"))) throw new Error("a search got no usable answer");
  const host = publicGeocoderHost();
  return host
    ? `It answers, but ${host} is a public demo that promises nothing. Set GEOCODER_URL to a server of your own.`
    : "It answers a search.";
}

async function tryTile(): Promise<string> {
  const url = tileAddress(String(config().MAP_TILE_URL), { zoom: 5, column: 20, row: 13 });
  const headers = { "User-Agent": "Baqah", Referer: config().ORIGIN?.href ?? "" };
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(CHECK_TIME_LIMIT_MS) });
  await response.arrayBuffer();
  if (!response.ok || !response.headers.get("Content-Type")?.startsWith("image/"))
    throw new Error(`a tile came back as HTTP ${response.status}, with no picture`);
  return "A tile was fetched.";
}
