import { LITTLE_MEMORY_GB } from "./lite-mode";

/** A phone's first request has no memory hint yet, so one with little memory leaves its scripts deferred. */
const UNLESS_SMALL = `navigator.deviceMemory<=${LITTLE_MEMORY_GB}||`;
const RELEASE = `addEventListener("load",()=>{for(const tag of document.querySelectorAll("[rel=deferred],[type=deferred]")){
const live=tag.href?{rel:"modulepreload",href:tag.href}:{type:"module",text:tag.text};
tag.replaceWith(Object.assign(document.createElement(tag.tagName),live))}})`;

/**
 * Keeps a page's scripts from being fetched until its styles and first pictures have arrived. On a slow network they
 * would share the line, and the page works without them meanwhile. `<Scripts>` has no option for this.
 */
export function deferScripts(html: string, mark: string): string {
  const deferred = html.replace(/(<script [^>]*)type="module"/, '$1type="deferred"');
  if (deferred === html) return html;
  // A page with a fallback needs either that or its scripts, and a browser that could run them hides the fallback.
  const release = html.includes("<noscript") ? RELEASE : UNLESS_SMALL + RELEASE;
  // After a stylesheet, an inline script would stop the parser until that had arrived.
  const released = deferred.replace("<link ", (link) => `<script nonce="${mark}">${release}</script>${link}`);
  return released.replaceAll('rel="modulepreload"', 'rel="deferred"');
}
