import { type FileLimits, receiveBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import { nestFields } from "./brackets";
import { accepted, raise } from "./failure";
import { PostedFile } from "./fields";

/** Reads JSON or either kind of form into one shape, so that every call takes all three. */
export async function readFields(args: RouteArgs, fileLimits: FileLimits = {}): Promise<Record<string, unknown>> {
  const body = accepted(await receiveBody(args, fileLimits));
  if (!Buffer.isBuffer(body)) {
    const files = Object.entries(body.files).flatMap(([name, upload]): [string, PostedFile][] =>
      upload ? [[name, new PostedFile(upload)]] : [],
    );
    return nestFields([...body.fields, ...files]);
  }

  const type = args.request.headers.get("Content-Type") ?? "";
  const text = decode(body, type).trim();
  // Many clients leave the type out, or call everything a form.
  const isForm = /^application\/x-www-form-urlencoded/i.test(type) && !/^[{[]/.test(text);
  return isForm || text === "" ? nestFields(new URLSearchParams(text)) : parseJson(text);
}

/** The decoder drops a byte order mark. */
function decode(bytes: Buffer, type: string): string {
  const [, charset = "utf-8"] = /;\s*charset="?([\w-]+)/i.exec(type) ?? [];
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    return raise("bodyUnreadable");
  }
}

function parseJson(text: string): Record<string, unknown> {
  if (!text.startsWith("{")) raise("bodyUnreadable");
  try {
    return JSON.parse(text, asFormValue);
  } catch {
    return raise("bodyUnreadable");
  }
}

/** The shop's fields read numbers from text, as a form posts them. A null is a field that was not sent. */
function asFormValue(_key: string, value: unknown): unknown {
  return typeof value === "number" ? String(value) : (value ?? undefined);
}
