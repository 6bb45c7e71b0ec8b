import { z } from "zod";
import { version } from "../../../../package.json";
import type { ListedEndpoint } from "./endpoint";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const INTRODUCTION = `The shop's catalogue, accounts, cart and orders, for its phone apps.

Money is in riyals and includes VAT. Messages follow \`Accept-Language\`: \`en\` or \`ar\`.
Any body may be JSON or a form, whose nested fields are named as \`items[0][product_id]\`.
A number may be sent as a string, a boolean as 1 or 0, and a field that is left out as null.`;

const FAILURES: Record<number, string> = {
  400: "The body cannot be read.",
  401: "The token is missing or no longer valid, or the credentials are wrong.",
  403: "`user_id` names another customer.",
  404: "It does not exist, or is another customer's.",
  409: "The stock, slot, coupon, total or status no longer allows it. Nothing was changed.",
  413: "The body or a file is over its limit.",
  416: "`Range` starts past the end of the file.",
  422: "Some fields are wrong; `errors` says which.",
  429: "Too many tries; `Retry-After` gives the seconds to wait.",
};

const failure = z
  .object({
    success: z.literal(false),
    message: z.string().describe("The first problem, in words to show the customer."),
    code: z.string().describe("The first problem's name, such as `soldOut`, whatever the language."),
    errors: z
      .record(z.string(), z.array(z.string()))
      .describe("Each wrong field's messages, by the name it was sent as."),
  })
  .meta({ id: "Failure" });

export function openApiDocument(endpoints: ListedEndpoint[], origin: string): object {
  const schemas: Record<string, unknown> = {};
  const paths: Record<string, object> = {};

  /** Converts a schema, and moves the named shapes that it uses to the document's components. */
  const convert: Convert = (schema, io) => {
    const json = JSON.stringify(z.toJSONSchema(schema, { io, override: dropNoise }));
    const {
      $schema: _,
      $defs,
      ...converted
    }: JsonSchema = JSON.parse(json.replaceAll("#/$defs/", "#/components/schemas/"));
    Object.assign(schemas, $defs);
    return converted;
  };

  for (const endpoint of endpoints) {
    const path = endpoint.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operation(endpoint, convert) };
  }
  const content = { "application/json": { schema: convert(z.object({ failure }), "output").properties?.failure } };
  return {
    openapi: "3.1.0",
    info: { title: "Baqah", version, description: INTRODUCTION },
    servers: [{ url: `${origin}/api` }],
    tags: [...new Set(endpoints.map(({ section }) => section))].map((name) => ({ name })),
    paths,
    components: {
      schemas,
      responses: Object.fromEntries(
        Object.entries(FAILURES).map(([status, description]) => [status, { description, content }]),
      ),
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "From `/login` or `/register`." } },
    },
  };
}

type Convert = (schema: z.ZodType, io: "input" | "output") => JsonSchema;

function operation(endpoint: ListedEndpoint, convert: Convert): object {
  const { name, section, summary, description, isPrivate, params, query, headers, body, files } = endpoint;
  const mediaTypes = files ? ["multipart/form-data", "application/json"] : ["application/json"];
  const sent = body && convert(body, "input");
  return {
    operationId: name,
    tags: [section],
    summary,
    description,
    security: isPrivate ? [{ token: [] }] : [],
    parameters: Object.entries({ path: params, query, header: headers }).flatMap(([place, fields]) =>
      fields ? parameters(place, convert(fields, "input")) : [],
    ),
    requestBody: sent && {
      required: true,
      content: Object.fromEntries(mediaTypes.map((type) => [type, { schema: sent }])),
    },
    responses: {
      ...successes(endpoint, convert),
      ...Object.fromEntries(failures(endpoint).map((status) => [status, { $ref: `#/components/responses/${status}` }])),
    },
  };
}

function parameters(place: string, { properties = {}, required = [] }: JsonSchema): object[] {
  return Object.entries(properties as Record<string, JsonSchema>).map(([name, { description, ...schema }]) => ({
    name,
    in: place,
    required: required.includes(name),
    description,
    schema,
  }));
}

function successes({ answer, cacheable, summary }: ListedEndpoint, convert: Convert): object {
  const unchanged = cacheable && { 304: { description: "`If-None-Match` names the current `ETag`." } };
  if (answer instanceof z.ZodObject) {
    const schema = convert(z.object({ success: z.literal(true), message: z.string(), ...answer.shape }), "output");
    return { 200: { description: summary, content: { "application/json": { schema } } }, ...unchanged };
  }
  const content = Object.fromEntries(answer.mediaTypes.map((type) => [type, {}]));
  const ranges = answer.takesRanges && {
    206: { description: "The bytes that `Range` asked for.", content },
  };
  return { 200: { description: summary, content }, ...unchanged, ...ranges };
}

function failures({ method, isPrivate, params, query, body, refusals = [] }: ListedEndpoint): number[] {
  return [
    ...(method === "GET" ? [] : [400, 413]),
    ...(isPrivate ? [401, 403, 422] : []),
    ...(params ? [404] : []),
    ...(query || body ? [422] : []),
    ...refusals,
  ];
}

/** Zod spells out what `format` and `integer` already say, at a length that hides the rest. */
function dropNoise({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
