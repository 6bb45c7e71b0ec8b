import { createHash } from "node:crypto";
import { hostedPageSources } from "~/.server/platform/adapters/gateways";
import { config } from "~/.server/platform/config";

/**
 * Pages may be cached, so their policy lists hashes, not a nonce. The nonce is only a mark, made for one render,
 * that tells our own inline scripts from anything that merely looks like one. It is removed before sending.
 */
export function hashInlineScripts(html: string, mark: string): { html: string; policy: string } {
  const attribute = ` nonce="${mark}"`;
  const hashes = [...html.matchAll(/<script\b([^>]*)>(.*?)<\/script>/gs)]
    .filter(([, attributes, source]) => attributes?.includes(attribute) && source)
    .map(([, , source = ""]) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`);
  return { html: html.replaceAll(attribute, ""), policy: pagePolicy(hashes) };
}

function pagePolicy(scriptHashes: string[]): string {
  const { MAP_TILE_URL } = config();
  const directives = {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...scriptHashes],
    // Safari 14 has no `style-src-attr`, and slides take their colour from the database.
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", "blob:", ...(MAP_TILE_URL ? [new URL(MAP_TILE_URL).origin] : [])],
    "media-src": ["'self'", "blob:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'", ...hostedPageSources()],
    "frame-ancestors": ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}
