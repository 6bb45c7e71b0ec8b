import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { startSession } from "~/domain/customers/tokens.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { ENDPOINTS } from "~/routes/api/endpoints.server";
import { BANK, fillCart, makeCustomer } from "../support/factories";
import { withApi } from "./support/api";
import { exampleOf, type Goods, makeGoods, makeScene, pathOf, type Scene } from "./support/scene";

const SEED = Number(process.env.API_SEED ?? 20270214);
const RUNS_PER_INPUT = Number(process.env.API_RUNS ?? 2);

const api = withApi();

let goods: Goods;
let shared: Scene;
beforeAll(async () => {
  goods = await makeGoods();
  shared = await makeScene(goods);
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
});

const AWKWARD = [
  ...["", " ", "\0", "\ud800", "null", "NaN", "-1", "0", "1", "1.5", "1e3", "٣", "2147483648", "9".repeat(400), "new"],
  ...["gift", "2027-02-30", "0000-00-00", "__proto__", "{{max}} $t(api.done)", "' or 1=1 --", "%", "ورد".repeat(2000)],
];
const wrongText = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }));
const wrongValue = fc.oneof(
  wrongText,
  fc.constantFrom(null, true, 0, -1, 1, 0.5, 2 ** 31, 2 ** 53, 1e308, [], [null], [[]], {}, { path: "package.json" }),
  fc.jsonValue({ maxDepth: 2 }),
);
const wrongFile = fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes));
const wrongSuffix = fc.constantFrom(
  "",
  "",
  "",
  "[]",
  "[",
  "[0]",
  "[99999999999]",
  "[-1]",
  "[__proto__][x]",
  "[upload][path]",
);

/** The path to each field of a documented body, and to each field of its lists' first entries. */
function fieldPaths(schema) {
  const { properties = {}, items } = schema.$ref
    ? api.document.components.schemas[schema.$ref.split("/").at(-1)]
    : schema;
  const children = items ? [[0, items]] : Object.entries(properties);
  return children.flatMap(([key, child]) => [[key], ...fieldPaths(child).map((inner) => [key, ...inner])]);
}

function withValueAt(holder, [key, ...inner], value) {
  const copy = typeof key === "number" ? [...(Array.isArray(holder) ? holder : [])] : { ...holder };
  copy[key] = inner.length > 0 ? withValueAt(copy[key], inner, value) : value;
  return copy;
}

const bracketed = ([first, ...inner]) => first + inner.map((key) => `[${key}]`).join("");

const asForm = (value, path = []) =>
  typeof value === "object"
    ? Object.assign({}, ...Object.entries(value).map(([key, inner]) => asForm(inner, [...path, key])))
    : { [bracketed(path)]: String(value) };

/** Ways to spoil a good request, each in one place, so that the rest of it carries the damage as deep as it can go. */
function spoilers(endpoint, { json = {}, query }) {
  const operation = api.document.paths[endpoint.path.replace(/:(\w+)/, "{$1}")][endpoint.method.toLowerCase()];
  const inQuery = operation.parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name);
  const body = operation.requestBody?.content["application/json"].schema;
  const types = fc.constantFrom(
    "application/json",
    "multipart/form-data",
    "multipart/form-data; boundary=b",
    "text/plain; charset=x",
  );
  const header = fc.constantFrom("accept-language", "if-none-match", "range", "idempotency-key", "authorization");

  return [
    fc.tuple(header, fc.string()).map(([name, value]) => ({ headers: { [name]: value } })),
    ...[...inQuery, "user_id"].map((name) => wrongText.map((value) => ({ query: { ...query, [name]: value } }))),
    ...(endpoint.params
      ? [wrongText.map((id) => ({ id: encodeURIComponent(id.toWellFormed().slice(0, 500)) || "-" }))]
      : []),
    ...(endpoint.method === "GET"
      ? []
      : [
          wrongValue.map((value) => ({ json: value })),
          fc
            .tuple(wrongFile, types)
            .map(([raw, type]) => ({ json: undefined, raw, headers: { "content-type": type } })),
        ]),
    ...(body ? fieldPaths(body) : []).map((path) =>
      fc.oneof(
        wrongValue.map((value) => ({ json: withValueAt(json, path, value) })),
        fc.tuple(wrongSuffix, fc.oneof(wrongText, wrongFile)).map(([suffix, value]) => ({
          json: undefined,
          form: { ...asForm(json), [bracketed(path) + suffix]: value },
        })),
      ),
    ),
  ];
}

/** What a call uses up when it succeeds, so that the next try gets as far. */
const RENEWALS = {
  logout: ({ customer }) => startSession(customer.id),
  deleteAccount: () => makeCustomer(),
  orderCart: ({ customer, productId }) => fillCart(customer, productId).then(() => customer),
};

test.each(ENDPOINTS)("$method $path answers wrong input as documented, never with a fault", async (endpoint) => {
  const scene = endpoint.isPrivate ? await makeScene(goods) : shared;
  const example = exampleOf(endpoint, scene);
  let as = scene.customer;

  for (const [index, spoiler] of spoilers(endpoint, example).entries()) {
    const holds = fc.asyncProperty(spoiler, async (spoilt) => {
      const request = { ...example, as, ...spoilt };
      // Node itself refuses an address this long, before the shop sees it.
      fc.pre(pathOf(endpoint, request).length < 8000);
      const { status } = await api.send(endpoint.method, pathOf(endpoint, request), request);
      expect(status).toBeLessThan(500);
      if (status === 200) as = (await RENEWALS[endpoint.name]?.(scene)) ?? as;
    });
    await fc.assert(holds, { seed: SEED + index, numRuns: RUNS_PER_INPUT, endOnFailure: true });
  }
  expect(api.shop.log.filter(({ err }) => err)).toEqual([]);
});
