import { Validator } from "@seriousme/openapi-schema-validator";
import { beforeAll, describe, expect, test } from "vitest";
import { revokeToken, startSession } from "~/domain/customers/tokens.server";
import { ENDPOINTS } from "~/routes/api/endpoints.server";
import { cookieOf } from "../support/http";
import { refusal, withApi } from "./support/api";
import { everyRow, exampleOf, type Goods, makeGoods, makeScene, pathOf, type Scene } from "./support/scene";

const api = withApi({ DEMO: "1" });

let goods: Goods;
let unchanging: Scene;
beforeAll(async () => {
  goods = await makeGoods();
  unchanging = await makeScene(goods);
});

describe("the OpenAPI document", () => {
  test("is valid OpenAPI 3.1, served from this shop's address", async () => {
    expect(await new Validator().validate(structuredClone(api.document))).toEqual({ valid: true });
    expect([api.document.openapi, api.document.servers]).toEqual(["3.1.0", [{ url: `${api.shop.url}/api` }]]);
  });

  test("gives a request's fields their real types, and says which are required", () => {
    const { properties, required } =
      api.document.paths["/cart/add"].post.requestBody.content["multipart/form-data"].schema;
    expect(required).toEqual(["product_id"]);
    expect(properties).toMatchObject({
      quantity: { type: "integer", minimum: 1, maximum: 99 },
      uploadvideo: { type: "string", format: "binary" },
      addons: { type: "array", items: { required: ["id"], properties: { id: { type: "integer" } } } },
    });
    expect(api.document.paths["/orders"].post.requestBody.content["application/json"].schema).toMatchObject({
      required: ["items"],
      properties: { anonymous: { type: "boolean" }, delivery_type: { enum: ["gift", "address", "pickup"] } },
    });
  });
});

test.each(ENDPOINTS)("$method $path succeeds as documented, and is kept only if public", async (endpoint) => {
  const scene = endpoint.method === "GET" ? unchanging : await makeScene(goods);
  const example = exampleOf(endpoint, scene);
  const template = endpoint.path.replace(/:(\w+)/, "{$1}");
  if (example.json) {
    const method = endpoint.method.toLowerCase();
    api.expectToFit(["paths", template, method, "requestBody", "content", "application/json", "schema"], example.json);
  }

  const path = pathOf(endpoint, example);
  const { status, headers } = await api.send(endpoint.method, path, { as: scene.customer, json: example.json });
  expect([status, headers["set-cookie"]]).toEqual([200, undefined]);
  if (!endpoint.cacheable)
    return expect([headers["cache-control"], headers.etag]).toEqual(["private, no-store", undefined]);

  expect([headers["cache-control"], headers.vary]).toEqual(["public, max-age=60", "Accept-Language, Accept-Encoding"]);
  const again = await api.get(path, undefined, { "if-none-match": headers.etag });
  expect([again.status, again.text, again.headers.etag, again.headers.vary]).toEqual([
    304,
    "",
    headers.etag,
    headers.vary,
  ]);
});

test("only the catalogue, the way in and the contact form are open to anyone", () => {
  const open = ENDPOINTS.filter(({ isPrivate, cacheable }) => !isPrivate && !cacheable).map(({ path }) => path);
  expect(open).toEqual(["/register", "/login", "/login/code", "/login/verify", "/delivery-slots", "/contactus"]);
  expect(ENDPOINTS.filter(({ isPrivate, cacheable }) => isPrivate && cacheable)).toEqual([]);
});

describe("a private call", () => {
  let owner: Scene;
  let other: Scene;
  let revoked: { token: string };
  beforeAll(async () => {
    [owner, other] = [await makeScene(goods), await makeScene(goods)];
    revoked = await startSession(owner.customer.id);
    await revokeToken(revoked.token);
  });

  const PRIVATE = ENDPOINTS.filter(({ isPrivate }) => isPrivate);

  test.each(PRIVATE)("$method $path shows and changes nothing for anyone but its owner", async (endpoint) => {
    const example = exampleOf(endpoint, owner);
    const { json } = example;
    const path = pathOf(endpoint, example);
    const claim = { user_id: owner.customer.id };
    const attempts = [
      [401, path, { json }],
      [401, path, { json, as: revoked }],
      [401, path, { json, headers: await cookieOf(owner.customer) }],
      [403, pathOf(endpoint, { ...example, query: claim }), { json, as: other.customer }],
      ...(endpoint.method === "GET" ? [] : [[403, path, { json: { ...json, ...claim }, as: other.customer }]]),
      ...(example.owned ? [[example.owned, path, { json, as: other.customer }]] : []),
    ];
    if (endpoint.params) expect(example.owned, "A call that takes an id must be tried with another's").toBeDefined();

    const before = await everyRow();
    for (const [status, target, request] of attempts) {
      const answer = await api.send(endpoint.method, target, request);
      expect([answer.status, Object.keys(answer.body)]).toEqual([status, ["success", "message", "code", "errors"]]);
    }
    expect(await everyRow()).toEqual(before);
  });

  test("lists only the caller's own", async () => {
    const ids = async (path) => (await api.get(path, other.customer)).data.map(({ id }) => id);
    expect([await ids("/orders"), await ids("/addresses"), await ids("/favorites")]).toEqual([
      [other.orderId],
      [other.addressId],
      [other.favoriteId],
    ]);
  });

  test("asks for a bearer token", async () => {
    const answer = await api.get("/orders", undefined, { authorization: `Basic ${owner.customer.token}` });
    expect([...refusal(answer), answer.headers["www-authenticate"]]).toEqual([401, "unauthenticated", "Bearer"]);
  });
});
