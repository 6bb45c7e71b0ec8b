import { readdirSync, statSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { videoClip } from "../../support/files";

export const MEGABYTE = 1024 * 1024;

/** A playable clip, padded to a size with bytes that do not repeat within a part. */
export function videoOf(megabytes) {
  const video = Buffer.alloc(megabytes * MEGABYTE, "a padding of thirty-one bytes..");
  videoClip("mp4").copy(video);
  return video;
}

/** Sends the first half of a form. Returns its answer to come, and ways to send the rest or to hang up. */
export async function postHalf(url, form, headers) {
  const encoded = new Response(form);
  const body = Buffer.from(await encoded.arrayBuffer());
  const half = Math.floor(body.length / 2);
  const sending = request(url, {
    method: "POST",
    headers: { ...headers, ...Object.fromEntries(encoded.headers), "content-length": body.length },
  });
  const answer = new Promise((resolve) =>
    sending.on("response", (response) => resolve(response.resume())).on("error", () => resolve(undefined)),
  );
  await new Promise((resolve) => sending.write(body.subarray(0, half), resolve));
  return { answer, finish: () => sending.end(body.subarray(half)), hangUp: () => sending.destroy() };
}

/** The sizes of the files under one of a shop's folders. */
export function filesIn(dataDir, folder) {
  const root = path.join(dataDir, folder);
  const names = statSync(root, { throwIfNoEntry: false }) ? readdirSync(root, { recursive: true }) : [];
  const found = names.map((name) => statSync(path.join(root, name), { throwIfNoEntry: false }));
  return found.filter((entry) => entry?.isFile()).map(({ size }) => size);
}
