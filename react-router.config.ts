import type { Config } from "@react-router/dev/config";

export default {
  ssr: true,
  // Lazy discovery asks the server for routes on each click, and shows an error when that request fails.
  routeDiscovery: { mode: "initial" },
  future: { v8_middleware: true },
} satisfies Config;
