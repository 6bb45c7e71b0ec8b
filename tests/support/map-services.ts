import { once } from "node:events";
import { createServer } from "node:http";

const PHOTON_LANGUAGES = ["default", "de", "en", "fr"];
const PHOTON_PARAMETERS = {
  "/api": ["q", "lat", "lon", "limit", "bbox", "countrycode", "lang"],
  "/reverse": ["lat", "lon", "limit", "radius", "lang"],
};

export const KINGDOM_CENTRE = {
  latitude: 24.7114,
  longitude: 46.6744,
  en: "Kingdom Centre, King Fahd Road, Al Olaya, Riyadh",
  ar: "مركز المملكة، طريق الملك فهد، العليا، الرياض",
};

/** What every point is near. */
export const NEAREST_DOOR = { en: "12 Tahlia Street, Al Olaya, Riyadh", ar: "12 شارع التحلية، العليا، الرياض" };

const OLAYA = { district: ["Al Olaya", "العليا"], city: ["Riyadh", "الرياض"] };
const DOOR = { housenumber: ["12", "12"], street: ["Tahlia Street", "شارع التحلية"], ...OLAYA };
const PLACES = [
  {
    at: [KINGDOM_CENTRE.longitude, KINGDOM_CENTRE.latitude],
    names: { name: ["Kingdom Centre", "مركز المملكة"], street: ["King Fahd Road", "طريق الملك فهد"], ...OLAYA },
  },
  { at: [46.655, 24.803], names: { name: ["Kingdom Hospital", "مستشفى المملكة"], city: OLAYA.city } },
  { at: [46.656, 24.804], names: { name: ["Kingdom Hospital", "مستشفى المملكة"], city: OLAYA.city } },
  { at: [50.58, 26.22], names: { name: ["Kingdom Tower", "برج المملكة"] }, countrycode: "BH" },
];

function feature({ at, names, countrycode = "SA" }, language) {
  const translated = Object.entries(names).map(([key, [en, local]]) => [key, language === "en" ? en : local]);
  return {
    type: "Feature",
    geometry: { type: "Point", coordinates: at },
    properties: { ...Object.fromEntries(translated), countrycode },
  };
}

function photon({ pathname, searchParams }) {
  const { q, lat, lon, lang = "default", limit = 15 } = Object.fromEntries(searchParams);
  const isValid =
    [...searchParams.keys()].every((name) => PHOTON_PARAMETERS[pathname].includes(name)) &&
    PHOTON_LANGUAGES.includes(lang) &&
    (pathname === "/api" ? Boolean(q) : Math.abs(lat) <= 90 && Math.abs(lon) <= 180);
  if (!isValid) return [400, JSON.stringify({ message: "invalid request" })];

  const found =
    pathname === "/api"
      ? PLACES.filter(({ names }) => names.name.join(" ").toLowerCase().includes(q.toLowerCase()))
      : [{ at: [Number(lon) + 0.0002, Number(lat)], names: DOOR }];
  const features = found.slice(0, limit).map((place) => feature(place, lang));
  return [200, JSON.stringify({ type: "FeatureCollection", features })];
}

function tile({ pathname }, { referer }) {
  const [zoom, column, row] = pathname.match(/\d+/g).map(Number);
  if (!referer) return [403, "A Referer is required"];
  if (zoom > 19 || Math.max(column, row) >= 2 ** zoom) return [404, "No such tile"];
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
    <path d="M0 0h256v256H0z" fill="#f2efe9"/><path d="M140 20h90v60h-90z" fill="#cdebb0"/>
    <path d="M0 100h256M0 210h256M120 0v256" stroke="#fff" stroke-width="9"/>
    <path d="M40 0v256" stroke="#fcd6a4" stroke-width="12"/>
    <text x="130" y="160" font-size="12" fill="#777">${zoom}/${column}/${row}</text></svg>`;
  return [200, drawing, "image/svg+xml"];
}

/** A tile server and a Photon geocoder on loopback. Set `tiles` or `geocoder` to make one misbehave. */
export async function startMapServices() {
  const services = {
    tiles: "working" as "working" | "broken",
    geocoder: "working" as "working" | "broken" | "refusing" | "garbled" | "silent",
    /** The geocoder's requests. */
    asked: [],
    reset: () => Object.assign(services, { tiles: "working", geocoder: "working", asked: [] }),
  };

  const server = createServer((request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const send = ([status, body, type = "application/json"]) =>
      response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
    if (/^\/tiles(\/\d+){3}\.png$/.test(url.pathname)) {
      return send(services.tiles === "broken" ? [429, "Slow down"] : tile(url, request.headers));
    }
    if (!(url.pathname in PHOTON_PARAMETERS)) return send([404, "{}"]);
    services.asked.push({ path: url.pathname, query: Object.fromEntries(url.searchParams), headers: request.headers });
    if (services.geocoder === "broken") return send([500, "{}"]);
    if (services.geocoder === "refusing") return send([429, "{}"]);
    if (services.geocoder === "garbled") return send([200, "<html>Under maintenance</html>", "text/html"]);
    if (services.geocoder === "working") return send(photon(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(services, {
    environment: { MAP_TILE_URL: `${origin}/tiles/{z}/{x}/{y}.png`, GEOCODER_URL: origin },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  });
}
