import { setMaxListeners } from "node:events";
import { Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { Busboy } from "@fastify/busboy";
import { redirect } from "react-router";
import type { Upload } from "~/domain/media/posted-file";
import { LIMITS } from "~/domain/shared/limits";
import { ok, type Result, refuse } from "~/domain/shared/result";
import type { RouteArgs } from "./connection";
import { claimPost } from "./post-claims";
import { fail } from "./respond";
import { spool } from "./spool";

const FORM_BYTES = LIMITS.formKilobytes * 1024;
/** A batch on the board can hold a tick for each of its orders. */
const MOST_PARTS = 600;
/** As many as a customer may keep on no cart line; one more would push the first out before it is used. */
const MOST_FILES = 10;
/** An oversized file is read to its end so that the rest of the form is kept, up to this many times its limit. */
const OVERSIZE_TOLERANCE = 10;

export interface Body {
  fields: FormData;
  files: Partial<Record<string, Upload>>;
}

/** The most bytes that each file field may hold. `[]` in a name stands for any index. Any other file is dropped. */
export type FileLimits = Record<string, number>;

class BodyTooLarge extends Error {}

/** Reads a form within the limits. `request.formData()` would hold any amount in memory. */
export async function readBody(args: RouteArgs, fileLimits: FileLimits = {}): Promise<Body> {
  const form = await receiveForm(args, fileLimits);
  if (!form.ok) return form.code === "bodyTooLarge" ? fail(413, "tooLarge") : fail(400, "badRequest");
  // Only its action knows which files a form may hold, so one with files is claimed here. The redirect only ends the action.
  if (!isPlainForm(args.request) && (await claimPost(args, form.value.fields, form.value.files))) throw redirect("/");
  return form.value;
}

export function isPlainForm({ headers }: Request): boolean {
  return /^application\/x-www-form-urlencoded/i.test(headers.get("Content-Type") ?? "");
}

export async function receiveForm(
  args: RouteArgs,
  fileLimits: FileLimits,
): Promise<Result<Body, "bodyTooLarge" | "bodyUnreadable">> {
  const received = await receiveBody(args, fileLimits);
  if (!received.ok) return received;
  if (!Buffer.isBuffer(received.value)) return ok(received.value);
  const pairs = [...new URLSearchParams(received.value.toString())];
  if (pairs.length > MOST_PARTS) return refuse("bodyTooLarge");
  const fields = new FormData();
  for (const [name, value] of pairs) fields.append(name, value);
  return ok({ fields, files: {} });
}

/** A multipart body as its fields and spooled files, and any other as its bytes. */
export async function receiveBody(
  args: RouteArgs,
  fileLimits: FileLimits,
): Promise<Result<Body | Buffer, "bodyTooLarge" | "bodyUnreadable">> {
  const { body, headers } = args.request;
  const length = headers.get("Content-Length");
  const isMultipart = /^multipart\/form-data/i.test(headers.get("Content-Type") ?? "") && length !== "0";
  const fileBytes = isMultipart ? Object.values(fileLimits).reduce((total, limit) => total + limit, 0) : 0;
  const limit = FORM_BYTES + fileBytes * OVERSIZE_TOLERANCE;
  if (Number(length) > limit) return refuse("bodyTooLarge");

  // Cancelling the body would close the connection before the refusal is sent.
  const source = Readable.from((body as ReadableStream | null)?.values({ preventCancel: true }) ?? [], {
    objectMode: false,
  });
  try {
    return ok(await (isMultipart ? readMultipart(args, source, limit, fileLimits) : readBytes(source, limit)));
  } catch (error) {
    if (error instanceof BodyTooLarge) return refuse("bodyTooLarge");
    // A failed system call, such as on a full disk, is our fault; anything else is a broken or abandoned body.
    if (error instanceof Error && "syscall" in error) throw error;
    return refuse("bodyUnreadable");
  }
}

function capAt(limit: number): Transform {
  let seen = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, pass): void {
      seen += chunk.length;
      pass(seen > limit ? new BodyTooLarge() : null, chunk);
    },
  });
}

async function readBytes(source: Readable, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await pipeline(source, capAt(limit), async (received: AsyncIterable<Buffer>) => {
    for await (const chunk of received) chunks.push(chunk);
  });
  return Buffer.concat(chunks);
}

async function readMultipart(args: RouteArgs, source: Readable, limit: number, fileLimits: FileLimits): Promise<Body> {
  const body: Body = { fields: new FormData(), files: {} };
  const parser = new Busboy({
    headers: { "content-type": args.request.headers.get("Content-Type") ?? "" },
    limits: { fieldSize: FORM_BYTES + 1, parts: MOST_PARTS },
  });
  const expected = new Map(Object.entries(fileLimits));
  const seen = new Set<string>();
  const failure = new AbortController();
  // Small files can all be on their way to the disk at once, each listening.
  setMaxListeners(MOST_PARTS, failure.signal);
  const writes: Promise<unknown>[] = [];
  let fieldBytes = 0;

  parser.on("partsLimit", () => failure.abort(new BodyTooLarge()));
  parser.on("field", (name, value) => {
    fieldBytes += Buffer.byteLength(value);
    if (fieldBytes > FORM_BYTES) failure.abort(new BodyTooLarge());
    else body.fields.append(name, value);
  });
  parser.on("file", (name, stream) => {
    // Whatever its type says, a part can arrive with no name.
    const fileLimit = seen.has(name) ? undefined : expected.get(String(name).replace(/\[\d+\]/g, "[]"));
    seen.add(name);
    if (fileLimit === undefined) return void stream.on("error", (error) => failure.abort(error)).resume();
    const written = spool(args, stream, fileLimit, failure.signal).then((upload) => {
      body.files[name] = upload;
      if (Object.values(body.files).filter(Boolean).length > MOST_FILES) throw new BodyTooLarge();
    });
    writes.push(written.catch((error: unknown) => failure.abort(error)));
  });

  await pipeline(source, capAt(limit), parser, { signal: failure.signal }).catch((error: unknown) =>
    failure.abort(error),
  );
  await Promise.all(writes);
  failure.signal.throwIfAborted();
  return body;
}
