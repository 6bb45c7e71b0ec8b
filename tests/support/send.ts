import { request } from "node:http";
import { buffer } from "node:stream/consumers";

/** Unlike `fetch`, this sends exactly the path and headers given, Host included, and follows no redirect. */
export async function send(origin, path, { method = "GET", headers = {}, body }) {
  const encoded = new Response(body);
  const bytes = Buffer.from(await encoded.arrayBuffer());
  const response = await new Promise((resolve, reject) => {
    const options = { path, method, agent: false, headers: { ...Object.fromEntries(encoded.headers), ...headers } };
    request(origin, options, resolve).on("error", reject).end(bytes);
  });
  const received = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes: received, text: received.toString() };
}

export function multipart(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (Buffer.isBuffer(value)) form.append(name, new Blob([value]), "upload");
    else form.append(name, value);
  }
  return form;
}
