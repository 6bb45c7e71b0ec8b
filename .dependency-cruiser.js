// What each folder of app/ may import. An import that is not listed is refused, and so is a folder that is not.
// docs/architecture.md shows the layers.

/** Each noun of the domain, with the other nouns that it may use. */
const NOUNS = {
  addons: ["media"],
  addresses: ["customers", "delivery"],
  cart: ["addons", "catalog", "counts", "coupons", "customers", "media", "personalization", "rate-limits", "settings"],
  catalog: ["media"],
  contact: ["messages", "rate-limits"],
  content: ["media", "settings"],
  counts: ["catalog"],
  coupons: [],
  customers: ["media", "messages", "passwords", "rate-limits"],
  delivery: ["catalog", "map"],
  favorites: ["catalog", "customers"],
  map: ["rate-limits"],
  media: [],
  messages: ["staff"],
  passwords: ["rate-limits"],
  personalization: ["content", "media", "uploads"],
  "rate-limits": [],
  redirects: ["catalog"],
  settings: ["media"],
  staff: ["passwords", "rate-limits"],
  uploads: ["customers", "media", "rate-limits"],
  zatca: ["messages", "rate-limits", "settings"],
};

/** The folders of components/ that each hold a family of screens. They may use one another, but not in a cycle. */
const SCREENS = [
  ...["account", "addresses", "auth", "cart", "catalog", "checkout", "delivery", "gifts", "home", "info", "map"],
  ...["orders", "personalization", "reminders", "reviews"],
];

const ROUTE_FAMILIES = ["account", "admin", "api", "auth", "checkout", "gift", "pay", "shop", "system"];

const folders = (parent, names) => names.map((name) => `^app/${parent}/${name}/`);
const filesIn = (folder) => `^app/${folder}[^/]+$`;
const packages = (...names) => `^node_modules/(@types/)?(${names.join("|")})/`;

const i18n = "^app/i18n/";
const platform = "^app/\\.server/platform/";
const web = "^app/\\.server/web/";
const main = "^app/\\.server/main/";
const webHelpers = [filesIn("\\.server/web/"), `${web}screens/`];
const platformBasics = filesIn("\\.server/platform/");

// Each tier of the domain, with all that lies below it.
const shared = [...folders("domain", ["shared"]), i18n];
const nouns = [...folders("domain", Object.keys(NOUNS)), ...shared];
const orders = [...folders("domain", ["orders"]), ...nouns];
const checkout = [...folders("domain", ["checkout"]), ...orders];
const domain = [...folders("domain", ["workflows"]), ...checkout];

const ui = [...folders("components", ["ui"]), ...domain];
const layout = [...folders("components", ["layout"]), ...ui];
const forms = [...folders("components", ["forms"]), ...layout];
const screens = [...folders("components", SCREENS), ...forms];
const components = [...folders("components", ["shell", "admin"]), ...screens];

/** A folder may also import its own files. */
const LAYERS = [
  [filesIn(""), [web, platformBasics, ...components]],
  [main, [web, platform, ...domain, "^package\\.json$"]],

  [filesIn("routes/"), [...webHelpers, ...components]],
  ...folders("routes", ROUTE_FAMILIES).map((family) => [family, [...webHelpers, ...components]]),

  ["^app/routes/api/", [platformBasics, "^package\\.json$"]],

  [`${web}pipeline/`, [filesIn("\\.server/web/"), `${web}rendering/`, platformBasics, ...domain]],
  [`${web}rendering/`, [platformBasics, `${platform}adapters/gateways/`]],
  [`${web}screens/`, [...webHelpers, platformBasics, ...components]],
  [filesIn("\\.server/web/"), [platformBasics, ...forms]],

  ...folders("components", ["shell", "admin", ...SCREENS]).map((family) => [family, screens]),
  [forms[0], layout],
  [layout[0], ui],
  [ui[0], domain],

  [domain[0], [...checkout, platform]],
  [checkout[0], [...orders, platform]],
  [orders[0], [...nouns, platform]],
  ...Object.entries(NOUNS).map(([noun, uses]) => [
    `^app/domain/${noun}/`,
    [...folders("domain", uses), ...shared, platform],
  ]),
  [shared[0], [i18n, platform]],

  [platform, [i18n]],
  [i18n, []],
];

const SERVER_ONLY = "\\.server[./]";
const REACT = packages(
  "react",
  "react-dom",
  "react-router",
  "@conform-to",
  "lucide-react",
  "leaflet",
  "simple-icons",
  "super-tiny-icons",
  "remix-i18next",
);
const PURE = packages("zod", "i18next");
const DOMAIN_TOOLS = packages(
  "kysely",
  "sharp",
  "file-type",
  "p-limit",
  "uqr",
  "csv-\\w+",
  "htmlparser2",
  "html-to-text",
  "yauzl",
  "minisearch",
  "@peculiar",
  "@internationalized",
);

const PACKAGES = [
  [["^app/"], [PURE]],
  [[filesIn(""), "^app/(routes|components|i18n)/"], [REACT]],
  [["^app/routes"], [packages("@react-router")]],
  [["^app/domain/.*\\.server\\.ts$"], [DOMAIN_TOOLS]],
  [["^app/\\.server/"], ["^node_modules/"]],
];

export default {
  allowedSeverity: "error",
  allowed: [
    ...LAYERS.map(([folder, uses]) => ({ from: { path: folder }, to: { path: [folder, ...uses] } })),
    ...PACKAGES.map(([path, uses]) => ({ from: { path }, to: { path: uses } })),
    { from: { path: [SERVER_ONLY, "^app/routes/"] }, to: { dependencyTypes: ["core"] } },
  ],
  forbidden: [
    { name: "no-file-cycle", severity: "error", from: {}, to: { circular: true } },
    { name: "no-folder-cycle", severity: "error", scope: "folder", from: { path: "^app/" }, to: { circular: true } },
    {
      name: "no-unplaced-folder",
      severity: "error",
      module: { path: "^app/", pathNot: LAYERS.map(([folder]) => folder), numberOfDependentsLessThan: 100 },
      from: {},
    },
    {
      name: "no-server-code-in-the-browser",
      severity: "error",
      from: { path: "^app/(components|domain|i18n)/", pathNot: SERVER_ONLY },
      to: { path: SERVER_ONLY },
    },
  ],
  options: {
    tsConfig: { fileName: "tsconfig.json" },
    // An import of a type ties two folders together too.
    tsPreCompilationDeps: true,
    doNotFollow: "node_modules",
    exclude: "\\+types/|^virtual:",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
