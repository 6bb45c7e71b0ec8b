import { LITTLE_MEMORY_GB } from "./lean";

/** A phone's first request has no memory hint yet, so one with little memory leaves its scripts held. */
const UNLESS_SMALL = `navigator.deviceMemory<=${LITTLE_MEMORY_GB}||`;
const RELEASE = `addEventListener("load",()=>{for(const held of document.querySelectorAll("[rel=held],[type=held]")){
const live=held.href?{rel:"modulepreload",href:held.href}:{type:"module",text:held.text};
held.replaceWith(Object.assign(document.createElement(held.tagName),live))}})`;

/**
 * Keeps a page's scripts from being fetched until its styles and first pictures have arrived. On a slow network they
 * would share the line, and the page works without them meanwhile. `<Scripts>` has no option for this.
 */
export function holdScripts(html: string, mark: string): string {
  const held = html.replace(/(<script [^>]*)type="module"/, '$1type="held"');
  if (held === html) return html;
  // A page with a fallback needs either that or its scripts, and a browser that could run them hides the fallback.
  const release = html.includes("<noscript") ? RELEASE : UNLESS_SMALL + RELEASE;
  // After a stylesheet, an inline script would stop the parser until that had arrived.
  const released = held.replace("<link ", (link) => `<script nonce="${mark}">${release}</script>${link}`);
  return released.replaceAll('rel="modulepreload"', 'rel="held"');
}
