import { vi } from "vitest";

/** The SQL that was run for one answer, by a shop that logs at the debug level. */
export async function queriesOf(shop, { headers }) {
  const lines = () => shop.log.filter(({ requestId }) => requestId === headers["x-request-id"]);
  await vi.waitUntil(() => lines().some(({ status }) => status), { timeout: 30_000, interval: 5 });
  return lines().flatMap(({ sql }) => sql ?? []);
}
