import { text } from "node:stream/consumers";

/** Where the router's own script, earlier in the page, waits for the data. */
const RECEIVER = "window.__reactRouterContext.streamController";

/**
 * Repeats the loaders' data at the end of a page, for its scripts to take it over with. The router would do this
 * itself only in a streamed drawing, which is slower, and whose late parts need a script to appear.
 */
export async function handOverData(html: string, data: ReadableStream<Uint8Array>, mark: string): Promise<string> {
  // With no `<` left in it, nothing that a shopper wrote can end the script.
  const literal = JSON.stringify(await text(data)).replaceAll("<", "\\u003c");
  const script = `<script nonce="${mark}">${RECEIVER}.enqueue(${literal});${RECEIVER}.close()</script>`;
  const end = html.lastIndexOf("</body>");
  return html.slice(0, end) + script + html.slice(end);
}
