import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { matchPath } from "react-router";
import { beforeAll, expect } from "vitest";
import { withRunningShop } from "../../support/http";
import { multipart } from "../../support/send";

const pointer = (...keys) => keys.map((key) => encodeURIComponent(String(key).replaceAll("/", "~1"))).join("/");

/** A running shop, whose every answer is checked against the OpenAPI document that it publishes. */
export function withApi(environment = {}) {
  const shop = withRunningShop(environment);
  const validator = addFormats(new Ajv({ strict: false, allErrors: true }));
  const api = { shop, document: undefined, send, expectToFit };

  beforeAll(async () => {
    api.document = JSON.parse((await shop.get("/api/openapi.json")).text);
    validator.addSchema(api.document, "api");
  });

  /** The body is `json`, a multipart `form` or `raw` bytes; `as` is the customer whose token goes with it. */
  async function send(method, path, { as, json, form, raw, headers } = {}) {
    const encoded = json === undefined ? new Response(form ? multipart(form) : raw) : Response.json(json);
    const body = Buffer.from(await encoded.arrayBuffer());
    const answer = await shop.send(`/api${path}`, {
      method,
      body,
      headers: {
        ...Object.fromEntries(encoded.headers),
        "content-length": body.length,
        ...(as && { authorization: `Bearer ${as.token}` }),
        ...headers,
      },
    });
    const isJson = answer.text !== "" && answer.headers["content-type"] === "application/json; charset=utf-8";
    const read = { ...answer, body: isJson ? JSON.parse(answer.text) : undefined };
    if (method !== "HEAD") expectDocumented(method.toLowerCase(), path.split("?")[0], read);
    return { ...read, data: read.body?.data };
  }

  function expectToFit(keys, value) {
    const validate = validator.getSchema(`api#/${pointer(...keys)}`);
    validate(value);
    expect(validate.errors, `${keys.join(" ")}: ${JSON.stringify(value)}`).toBeNull();
  }

  function expectDocumented(method, path, { status, body, text }) {
    const { paths } = api.document;
    const template =
      path in paths ? path : Object.keys(paths).find((each) => matchPath(each.replace(/{(\w+)}/g, ":$1"), path));
    const operation = paths[template]?.[method];
    // What names no call has no entry in the document, and neither has a fault, but they fail in the same shape.
    const isCall = operation && !["unknownCall", "requestUnreadable", "fault"].includes(body?.code);
    if (isCall) expect(Object.keys(operation.responses), `${method} ${path}: ${text}`).toContain(String(status));
    if (!isCall || operation.responses[status].$ref) return expectToFit(["components", "schemas", "Failure"], body);
    if (operation.responses[status].content?.["application/json"]?.schema) {
      expectToFit(["paths", template, method, "responses", status, "content", "application/json", "schema"], body);
    }
  }

  return Object.assign(api, {
    get: (path, as?, headers?) => send("GET", path, { as, headers }),
    post: (path, as?, json?, headers?) => send("POST", path, { as, json, headers }),
    postForm: (path, as, form, headers?) => send("POST", path, { as, form, headers }),
    put: (path, as, json) => send("PUT", path, { as, json }),
    delete: (path, as?) => send("DELETE", path, { as }),
    /** Fetches a URL that an answer gave. */
    follow: (url, as?, headers = {}) =>
      shop.get(url.replace(shop.url, ""), { ...(as && { authorization: `Bearer ${as.token}` }), ...headers }),
  });
}

/** A failure's status, code and wrong fields, to compare in one go. */
export const refusal = ({ status, body }) => [status, body.code, ...Object.keys(body.errors ?? {})];

export const ARABIC = { "accept-language": "ar-SA,ar;q=0.9,en;q=0.5" };
