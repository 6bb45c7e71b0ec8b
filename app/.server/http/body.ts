import { Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { Busboy } from "@fastify/busboy";
import { LIMITS } from "~/domain/limits";
import type { Upload } from "~/domain/media/upload";
import type { RouteArgs } from "./connection";
import { fail } from "./respond";
import { spool } from "./spool";

const FORM_BYTES = LIMITS.formKilobytes * 1024;
const MOST_PARTS = 600;
/** An oversized file is read to its end so that the rest of the form is kept, up to this many times its limit. */
const OVERSIZE_TOLERANCE = 10;

export interface Body {
  fields: FormData;
  files: Partial<Record<string, Upload>>;
}

/** The most bytes that each file field may hold. Any other file is dropped. */
export type FileLimits = Record<string, number>;

class BodyTooLarge extends Error {}

/** Reads a form within the limits. `request.formData()` would hold any amount in memory. */
export async function readBody(args: RouteArgs, fileLimits: FileLimits = {}): Promise<Body> {
  const { body, headers } = args.request;
  const type = headers.get("Content-Type") ?? "";
  const isMultipart = type.startsWith("multipart/form-data");
  const fileBytes = isMultipart ? Object.values(fileLimits).reduce((total, limit) => total + limit, 0) : 0;
  const limit = FORM_BYTES + fileBytes * OVERSIZE_TOLERANCE;
  if (Number(headers.get("Content-Length")) > limit) fail(413, "tooLarge");

  // Cancelling the body would close the connection before the refusal is sent.
  const source = Readable.from((body as ReadableStream | null)?.values({ preventCancel: true }) ?? [], {
    objectMode: false,
  });
  try {
    return await (isMultipart ? readMultipart(args, source, limit, fileLimits) : readUrlEncoded(source, limit));
  } catch (error) {
    if (error instanceof BodyTooLarge) fail(413, "tooLarge");
    // A failed system call, such as on a full disk, is our fault; anything else is a broken or abandoned body.
    if (error instanceof Error && "syscall" in error) throw error;
    return fail(400, "badRequest");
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

async function readUrlEncoded(source: Readable, limit: number): Promise<Body> {
  const chunks: Buffer[] = [];
  await pipeline(source, capAt(limit), async (received: AsyncIterable<Buffer>) => {
    for await (const chunk of received) chunks.push(chunk);
  });
  const pairs = [...new URLSearchParams(Buffer.concat(chunks).toString())];
  if (pairs.length > MOST_PARTS) throw new BodyTooLarge();
  const fields = new FormData();
  for (const [name, value] of pairs) fields.append(name, value);
  return { fields, files: {} };
}

async function readMultipart(args: RouteArgs, source: Readable, limit: number, fileLimits: FileLimits): Promise<Body> {
  const body: Body = { fields: new FormData(), files: {} };
  const parser = new Busboy({
    headers: { "content-type": args.request.headers.get("Content-Type") ?? "" },
    limits: { fieldSize: FORM_BYTES + 1, parts: MOST_PARTS },
  });
  const expected = new Map(Object.entries(fileLimits));
  const failure = new AbortController();
  const writes: Promise<unknown>[] = [];
  let fieldBytes = 0;

  parser.on("partsLimit", () => failure.abort(new BodyTooLarge()));
  parser.on("field", (name, value) => {
    fieldBytes += Buffer.byteLength(value);
    if (fieldBytes > FORM_BYTES) failure.abort(new BodyTooLarge());
    else body.fields.append(name, value);
  });
  parser.on("file", (name, stream) => {
    const fileLimit = expected.get(name);
    expected.delete(name);
    if (fileLimit === undefined) return void stream.on("error", (error) => failure.abort(error)).resume();
    const written = spool(args, stream, fileLimit, failure.signal).then((upload) => {
      body.files[name] = upload;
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
