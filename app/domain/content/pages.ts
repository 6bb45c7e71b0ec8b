import { CONTENT_SLUGS, type ContentSlug } from "./slugs";

/** A run of text; with a path, it links to one of the shop's own pages. */
export interface Span {
  text: string;
  path?: string;
}

export type Block = { kind: "paragraph"; spans: Span[] } | { kind: "list"; items: Span[][] };

export interface Section {
  heading: string;
  blocks: Block[];
}

export interface PageBody {
  /** Whatever comes before the first heading. */
  intro: Block[];
  sections: Section[];
}

const HEADING = /^##\s+(.+)/;
const LIST_ITEM = /^-\s+(.+)/;
const LINK = /\[([^[\]]+)\]\(([^()\s]+)\)/g;
/** Browsers read `//host` and `/\host` as another site. */
export const LOCAL_PATH = /^\/(?!\/)[\p{L}\p{N}/?#&=%+._-]*$/u;
const PLACEHOLDER = /\{(\w+)\}/g;

/** The router ignores case and a trailing slash, so this does too. */
export function slugOfPath(path: string): ContentSlug | undefined {
  const segments = path.toLowerCase().split("/");
  return CONTENT_SLUGS.find((slug) => segments.includes(slug));
}

/** Replaces each `{name}`. An unknown one stays as typed, so that its author notices it. */
export function fillPlaceholders(text: string, values: Record<string, string>): string {
  const known = new Map(Object.entries(values));
  return text.replace(PLACEHOLDER, (typed, name: string) => known.get(name) ?? typed);
}

/** Reads `## heading`, `- list item`, `[text](/local-path)` and paragraphs parted by blank lines. The rest is text. */
export function parseBody(text: string): PageBody {
  const body: PageBody = { intro: [], sections: [] };
  let blocks = body.intro;
  let openBlock: Block | undefined;

  for (const line of text.split(/\r\n?|\n/).map((typed) => typed.trim())) {
    const heading = HEADING.exec(line)?.[1];
    if (heading) {
      blocks = [];
      body.sections.push({ heading, blocks });
    }
    if (heading || !line) {
      openBlock = undefined;
      continue;
    }

    const block = parseLine(line);
    if (openBlock?.kind === "list" && block.kind === "list") {
      openBlock.items.push(...block.items);
    } else if (openBlock?.kind === "paragraph" && block.kind === "paragraph") {
      openBlock.spans.push({ text: " " }, ...block.spans);
    } else {
      openBlock = block;
      blocks.push(block);
    }
  }
  return body;
}

function parseLine(line: string): Block {
  const item = LIST_ITEM.exec(line)?.[1];
  return item ? { kind: "list", items: [parseSpans(item)] } : { kind: "paragraph", spans: parseSpans(line) };
}

function parseSpans(line: string): Span[] {
  const spans: Span[] = [];
  let position = 0;
  for (const link of line.matchAll(LINK)) {
    const [typed, text = "", path = ""] = link;
    if (!LOCAL_PATH.test(path)) continue;
    spans.push({ text: line.slice(position, link.index) }, { text, path });
    position = link.index + typed.length;
  }
  spans.push({ text: line.slice(position) });
  return spans.filter(({ text }) => text !== "");
}

export function firstParagraph({ intro, sections }: PageBody): string | undefined {
  const blocks = [...intro, ...sections.flatMap((section) => section.blocks)];
  const paragraph = blocks.find((block) => block.kind === "paragraph");
  return paragraph?.spans.map(({ text }) => text).join("");
}
