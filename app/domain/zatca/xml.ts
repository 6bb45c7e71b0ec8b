import { escapeXml } from "~/domain/shared/xml";

// These write XML that is already in canonical form (C14N), so the text that is hashed is the text that is sent:
// no empty-element tags, at most one attribute on an element, and only the three escapes that C14N uses.

/** `tag` is a name, with any attribute. It is always the shop's own. */
export function field(tag: string, value: string | number): string {
  return `<cbc:${tag}>${escapeXml(String(value))}</cbc:${tag.split(" ")[0]}>`;
}

export function group(name: string, ...children: (string | false | undefined)[]): string {
  return `<cac:${name}>${children.filter(Boolean).join("")}</cac:${name}>`;
}
