import { LITTLE_MEMORY_GB } from "./lite-mode";

/** A phone's first request has no memory hint yet, so one with little memory leaves its scripts deferred. */
const UNLESS_SMALL = `navigator.deviceMemory<=${LITTLE_MEMORY_GB}||`;
const FETCH = `()=>{for(const tag of document.querySelectorAll("[rel=deferred],[type=deferred]")){
const live=tag.href?{rel:"modulepreload",href:tag.href}:{type:"module",text:tag.text};
tag.replaceWith(Object.assign(document.createElement(tag.tagName),live))}}`;

const ON_LOAD = `addEventListener("load",${FETCH})`;

/** On a slow connection, scripts wait for a field or a fold to be used. The browser acts on that touch as it always does. */
const ON_LOAD_OR_USE = `(go=>/[23]g/.test(navigator.connection?.effectiveType)
?["focusin","click"].map(type=>addEventListener(type,({target})=>target.closest?.("input,select,textarea,form summary")&&go(),true))
:addEventListener("load",go))(${FETCH})`;

/**
 * Keeps a page's scripts from being fetched until its styles and first pictures have arrived. On a slow network they
 * would share the line, and the page works without them meanwhile. `<Scripts>` has no option for this.
 */
export function deferScripts(html: string, mark: string): string {
  const deferred = html.replace(/(<script [^>]*)type="module"/, '$1type="deferred"');
  if (deferred === html) return html;
  // A page with a fallback needs either that or its scripts, and a browser that could run them hides the fallback.
  const release = html.includes("<noscript") ? ON_LOAD : UNLESS_SMALL + ON_LOAD_OR_USE;
  // After a stylesheet, an inline script would stop the parser until that had arrived.
  const released = deferred.replace("<link ", (link) => `<script nonce="${mark}">${release}</script>${link}`);
  return released.replaceAll('rel="modulepreload"', 'rel="deferred"');
}
