import type { z } from "zod";
import type { FileLimits } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import type { Session } from "~/domain/customers/profile.server";
import type { api } from "~/i18n/en/api";
import { checked, found, raise } from "./failure";

export type MessageName = keyof typeof api;

/** The wire's names for the domain's fields. A problem's code may stand in for a field that its refusal lacks. */
export type WireNames = Partial<Record<string, string>>;

/** An answer that is not wrapped in `success` and `message`. Its handler returns the whole response. */
export interface BareResponse {
  mediaTypes: string[];
  takesRanges?: boolean;
}

interface Description {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** Under `/api`, with parameters as `:name`. */
  path: string;
  summary: string;
  description?: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodObject;
  /** The body's file fields, which make it multipart. */
  files?: FileLimits;
  names?: WireNames;
  /** What a success holds beside `success` and `message`. */
  answer: z.ZodObject | BareResponse;
  message?: MessageName;
  /** The same for everyone, and good for a minute. With `untilChanged`, the shop keeps it too, until the catalogue changes. */
  cacheable?: true | "untilChanged";
  /** The failures that its rules can give, besides those that follow from the rest of this description. */
  refusals?: readonly (401 | 404 | 409 | 416 | 429)[];
}

/** A request whose parts have been read, but not checked. */
export interface Incoming<Params = unknown, Query = unknown, Body = unknown> {
  args: RouteArgs;
  /** The shop's public address, for the URLs in an answer. */
  origin: string;
  params: Params;
  query: Query;
  body: Body;
}

/** `message`, already translated, takes the place of the endpoint's usual one. */
type Reply<Answer> = Answer extends z.ZodObject ? z.input<Answer> & { message?: string } : Response;

export interface Endpoint extends Description {
  isPrivate: boolean;
  run(incoming: Incoming, session: Session | undefined): Promise<object>;
}

export interface ListedEndpoint extends Endpoint {
  name: string;
  section: string;
}

interface Definition<Params, Query, Body, Answer extends Description["answer"], Caller> extends Description {
  params?: z.ZodObject & z.ZodType<Params>;
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodObject & z.ZodType<Body>;
  answer: Answer;
  handle(call: Incoming<Params, Query, Body> & Caller): Promise<Reply<NoInfer<Answer>>>;
}

/** A call that anyone may make. */
export function publicCall<Params, Query, Body, Answer extends Description["answer"]>(
  definition: Definition<Params, Query, Body, Answer, unknown>,
): Endpoint {
  return { ...definition, isPrivate: false, run: (incoming) => definition.handle(checkParts(definition, incoming)) };
}

/** A call that needs a customer's bearer token. */
export function privateCall<Params, Query, Body, Answer extends Description["answer"]>(
  definition: Definition<Params, Query, Body, Answer, Session>,
): Endpoint {
  return {
    ...definition,
    isPrivate: true,
    run: (incoming, session) =>
      definition.handle({ ...(session ?? raise("unauthenticated")), ...checkParts(definition, incoming) }),
  };
}

function checkParts<Params, Query, Body>(
  { params, query, body }: { params?: z.ZodType<Params>; query?: z.ZodType<Query>; body?: z.ZodType<Body> },
  incoming: Incoming,
): Incoming<Params, Query, Body> {
  // A part with no schema has the type `unknown`, which is all that the casts claim.
  return {
    ...incoming,
    params: (params && found(params.safeParse(incoming.params).data)) as Params,
    query: (query && checked(query, incoming.query)) as Query,
    body: (body && checked(body, incoming.body)) as Body,
  };
}
