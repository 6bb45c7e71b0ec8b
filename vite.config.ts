import { fileURLToPath } from "node:url";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig, type Plugin, type UserConfig } from "vite";

const ICON_FACTORY = fileURLToPath(new URL("app/components/ui/create-icon.tsx", import.meta.url));
const OLDEST_BROWSERS = ["chrome90", "safari14.1"];

/**
 * Left alone, the bundler gives every shared icon a file. A few larger files compress far better, and shorten the
 * route manifest that lists them. Each takes what it imports with it, unless an earlier one has.
 */
const CHUNKS = {
  frame: [
    "react-dom/client",
    "react-router/dist",
    "(shell/shell|error-page|private-heading)\\.tsx",
    "(text-fields|forms/select|notice|picture)\\.tsx",
    "icons/(chevron-right|truck)\\.mjs",
  ],
  forms: [
    "@conform-to/react/",
    "(checked-form|choice-fields|quantity-field|submit-button|action-bar|disclosure)\\.tsx",
    "icons/(mail|upload|circle-play|gift)\\.mjs",
    "(describe-refusal|shared/ids|cart/totals|addon|personalization/personalization|forms/revalidation|forms/use-draft)\\.ts",
  ],
  checks: ["(parse-fields|use-checked-form)\\.ts"],
  cards: ["(product-card|product-section|benefits|day-chooser)\\.tsx"],
  "forms-en": ["i18n/en/(account|problems)\\.ts"],
  "forms-ar": ["i18n/ar/(account|problems)\\.ts"],
};
const groups = Object.entries(CHUNKS).map(([name, files]) => ({ name, test: new RegExp(`/(${files.join("|")})`) }));

/** Every form turns Conform's coercion off. Saying so here lets the bundler drop it, and the whole of zod with it. */
const withoutCoercion: Plugin = {
  name: "without-coercion",
  transform: {
    filter: { id: /@conform-to\/zod\/dist\/v4\/parse\.mjs/ },
    handler: (code) => code.replace("options.disableAutoCoercion", "true"),
  },
};

// The command, the server and the routes are one bundle, so they share one database connection.
const server: UserConfig["build"] = { target: "node20", rollupOptions: { input: "app/.server/main/cli/main.ts" } };

const browser: UserConfig["build"] = {
  target: OLDEST_BROWSERS,
  cssTarget: OLDEST_BROWSERS,
  reportCompressedSize: false,
  rollupOptions: {
    output: { codeSplitting: { groups } },
  },
};

const development: UserConfig = {
  resolve: { tsconfigPaths: true },
  // Found one by one, each of these would break the open page and reload it.
  optimizeDeps: {
    noDiscovery: true,
    include: ["@conform-to/react", "@conform-to/zod/v4", "leaflet", "lucide-react", "zod/mini"],
  },
};

const production = (isServer: boolean | undefined): UserConfig => ({
  resolve: { tsconfigPaths: true, alias: { "../createLucideIcon.mjs": ICON_FACTORY } },
  // Imported whole, its thousands of icons would take 40 MB of the server's memory.
  ssr: { noExternal: ["lucide-react"] },
  // An inlined logo would be sent again in every page.
  build: { assetsInlineLimit: 0, ...(isServer ? server : browser) },
});

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [reactRouter(), withoutCoercion],
  ...(command === "build" ? production(isSsrBuild) : development),
}));
