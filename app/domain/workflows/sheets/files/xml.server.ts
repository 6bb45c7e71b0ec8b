import { Parser } from "htmlparser2";
import { MEGABYTE } from "~/domain/shared/limits";
import { UnreadableSheet } from "../problems";
import { decode } from "./encoding.server";
import type { ZippedFile } from "./zip.server";

const DEEPEST = 32;
/** The longest cell, with every character escaped, fits in this. */
const LONGEST_PIECE = MEGABYTE;

export interface XmlElement {
  /** Names have no namespace prefix here, since writers choose their own. */
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  parent?: XmlElement;
}

/** Streams a document's elements as each one closes, a chunk's worth at a time. None keeps its children. */
export async function* readElements(file: ZippedFile): AsyncGenerator<XmlElement[]> {
  let closed: XmlElement[] = [];
  let open: XmlElement | undefined;
  let depth = 0;
  let sinceLastClose = 0;

  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (++depth > DEEPEST) throw new UnreadableSheet("sheetDamaged");
        open = { name: name.slice(name.indexOf(":") + 1), attributes, text: "", parent: open };
      },
      ontext(text): void {
        if (open && open.text.length < LONGEST_PIECE) open.text += text;
      },
      onclosetag(): void {
        if (open) closed.push(open);
        open = open?.parent;
        depth--;
      },
    },
    { xmlMode: true },
  );

  for await (const chunk of decode(file.read(), "utf-8")) {
    parser.write(chunk);
    sinceLastClose = closed.length > 0 ? 0 : sinceLastClose + chunk.length;
    if (sinceLastClose > LONGEST_PIECE) throw new UnreadableSheet("sheetDamaged");
    yield closed;
    closed = [];
  }
  if (depth > 0) throw new UnreadableSheet("sheetDamaged");
}

export async function forEachElement(
  file: ZippedFile | undefined,
  visit: (element: XmlElement) => void,
): Promise<void> {
  if (file) for await (const elements of readElements(file)) elements.forEach(visit);
}
