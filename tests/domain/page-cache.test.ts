import { randomBytes } from "node:crypto";
import { once } from "node:events";
import express from "express";
import { afterEach, expect, test, vi } from "vitest";
import { pageCache } from "~/.server/web/pipeline/page-cache";
import { withFreshDatabase } from "../support/database";
import { send } from "../support/send";

withFreshDatabase();

let server: ReturnType<typeof express.application.listen>;

afterEach(() => {
  vi.restoreAllMocks();
  server.close();
});

/** The cache alone, before a page of the test's own. What it passes on is answered by Express with a 404. */
async function cacheBefore(render) {
  server = express()
    .use(pageCache(() => ["page"], render))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  return (path) => send(`http://127.0.0.1:${server.address().port}`, path, {});
}

test("a page is kept for a minute and no longer, however often it is asked for", async () => {
  let renders = 0;
  const get = await cacheBefore(async () => new Response(`render ${++renders}`));
  const clock = vi.spyOn(performance, "now");
  const after = async (seconds) => {
    clock.mockReturnValue(1000 + seconds * 1000);
    // The cache reads the clock at most once a millisecond.
    await new Promise((resolve) => setTimeout(resolve, 2));
    return (await get("/products")).text;
  };
  expect([await after(0), await after(30), await after(59), await after(61)]).toEqual([
    ...["render 1", "render 1", "render 1"],
    "render 2",
  ]);
});

test("beyond 16 MiB, the page that has gone longest unasked is dropped", async () => {
  const render = vi.fn(async () => new Response(randomBytes(3 * 1024 * 1024)));
  const get = await cacheBefore(render);
  for (const page of [1, 2, 3, 4, 5, 1, 6]) await get(`/products?page=${page}`);
  render.mockClear();
  for (const page of [1, 6, 2]) await get(`/products?page=${page}`);
  expect(render.mock.calls.map(([{ url }]) => new URL(url).search)).toEqual(["?page=2"]);
});

test("an answer that sets a cookie is neither sent nor kept", async () => {
  const answers = [new Response("theirs", { headers: { "Set-Cookie": "someone=else" } }), new Response("sound")];
  const get = await cacheBefore(async () => answers.shift());
  const passedOn = await get("/products");
  expect([passedOn.status, passedOn.headers["set-cookie"]]).toEqual([404, undefined]);
  expect((await get("/products")).text).toBe("sound");
});

test("a fault is sent, and not kept", async () => {
  const answers = [new Response("spoiled", { status: 500 }), new Response("sound")];
  const get = await cacheBefore(async () => answers.shift());
  expect(await get("/products")).toMatchObject({ status: 500, text: "spoiled" });
  expect(await get("/products")).toMatchObject({ status: 200, text: "sound" });
});
