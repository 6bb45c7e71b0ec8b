import { compile } from "html-to-text";

/** Far more than fits in a description, whatever the markup. */
const LONGEST_HTML = 100_000;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 100, maxInputLength: LONGEST_HTML + 1 },
  selectors: [
    ...["img", "script", "style"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6", "blockquote"].map((selector) => ({ selector, format: "paragraph" })),
    { selector: "a", options: { ignoreHref: true } },
    { selector: "ul", options: { itemPrefix: "• " } },
    { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...["td", "th"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " " } })),
  ],
});

/** WordPress's, such as `[vc_row]`. */
const SHORTCODE = /\[\/?(?:[a-z]{1,20}_\w{1,40}|caption|gallery)\b[^\]]{0,500}\]/g;

export function plainText(html: string): string {
  const kept = html.slice(0, LONGEST_HTML).replace(SHORTCODE, "");
  // With no paragraphs marked up, its own line breaks are what parts them.
  const marked = /<(p|br|div)\b/i.test(kept)
    ? kept
    : kept.replace(/\s{0,20}(<\/?(?:ul|ol|li)>)\s{0,20}/gi, "$1").replace(/\r?\n/g, "<br>");
  return htmlToText(marked.slice(0, LONGEST_HTML))
    .replace(/[^\S\n]+/g, " ")
    .replace(/^ | $/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
