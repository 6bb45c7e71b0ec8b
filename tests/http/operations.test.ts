import { expect, test } from "vitest";
import { scrub } from "~/.server/platform/logger";
import { withRunningShop } from "../support/http";
import { VISITOR_PASSWORD, Visitor } from "../support/visitor";

const METRICS_TOKEN = "a token for the scraper";
const shop = withRunningShop({ METRICS_TOKEN, LOG_LEVEL: "debug" });

test("health and readiness answer in any language, and are never cached", async () => {
  for (const path of ["/healthz", "/readyz"]) {
    const answer = await shop.get(path, { "accept-language": "ar" });
    expect(answer).toMatchObject({ status: 200, text: "ok\n", headers: { "cache-control": "no-store" } });
  }
});

test("metrics need their token, and count requests by area without their URLs", async () => {
  await shop.get("/ar/admin/login");
  await shop.get("/a-secret-path/12345");
  for (const headers of [{}, { authorization: "Bearer wrong" }])
    expect((await shop.get("/metrics", headers)).status).toBe(401);

  const { text } = await shop.get("/metrics", { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(text).toContain('http_request_duration_seconds_count{method="GET",area="admin",status="200"} 1');
  expect(text).toContain('http_request_duration_seconds_count{method="GET",area="shop",status="404"} 1');
  expect(text).toMatch(/^baqah_database_up 1$/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(text).not.toContain("a-secret-path");
});

test("the log is JSON with request ids, and holds no password, token, phone, email or address", async () => {
  const start = shop.log.length;
  const visitor = await new Visitor([shop.url]).register();
  const { token } = JSON.parse(
    (await visitor.post("/api/login", { phone: visitor.phone, password: VISITOR_PASSWORD })).text,
  );
  await visitor.post("/profile/addresses", { phone: visitor.phone, description: "Secret Street" });
  for (const path of [
    `/gift/${token}`,
    `/search?q=${visitor.phone}`,
    `/${visitor.phone}`,
    `/x/${visitor.email}`,
    `/%E0%A4%A/${token}`,
  ]) {
    await visitor.request(path);
  }
  const last = (await visitor.request("/cart")).headers.get("x-request-id");
  await expect
    .poll(() => shop.log.findLast(({ requestId }) => requestId === last))
    .toMatchObject({ requestId: last, path: "/cart", status: 200 });

  const written = JSON.stringify(shop.log.slice(start));
  for (const secret of [
    VISITOR_PASSWORD,
    token,
    visitor.phone.slice(4),
    visitor.email,
    "Secret Street",
    visitor.cookies.get("session"),
  ]) {
    expect(written).not.toContain(secret);
  }
});

test("a library's message is scrubbed before it is logged", () => {
  expect(
    scrub(
      "postgres://shop:hunter2@db/shop refused +966500000001, sara@example.com and 0123456789abcdefghijABCDEFGHIJ-_ at 14:05",
    ),
  ).toBe("postgres://…@db/shop refused …, … and … at 14:05");
});
