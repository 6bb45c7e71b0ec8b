import { createReadableStreamFromReadable } from "@react-router/node";
import parseRange from "range-parser";
import type { PrivateFile } from "~/domain/uploads/uploads.server";

const UNSATISFIABLE = -1;

/** Streams a private file, or one range of it: an iPhone plays no video without ranges. */
export async function sendFile(request: Request, file: PrivateFile | undefined): Promise<Response> {
  const headers = new Headers({ "Cache-Control": "private, no-store", "X-Robots-Tag": "noindex" });
  if (!file) return new Response(null, { status: 404, headers });

  const asked = parseRange(file.size, request.headers.get("Range") ?? "", { combine: true });
  if (asked === UNSATISFIABLE) {
    headers.set("Content-Range", `bytes */${file.size}`);
    return new Response(null, { status: 416, headers });
  }
  const range = typeof asked === "object" && asked.type === "bytes" && asked.length === 1 ? asked[0] : undefined;
  if (range) headers.set("Content-Range", `bytes ${range.start}-${range.end}/${file.size}`);
  headers.set("Accept-Ranges", "bytes");
  headers.set("Content-Type", file.contentType);
  headers.set("Content-Length", String(range ? range.end - range.start + 1 : file.size));
  headers.set(
    "Content-Security-Policy",
    "default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'",
  );

  const body = request.method === "HEAD" ? null : createReadableStreamFromReadable(await file.read(range));
  return new Response(body, { status: range ? 206 : 200, headers });
}
