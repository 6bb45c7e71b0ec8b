import { cleanLine, cleanParagraphs } from "../shared/text";
import { SHORT_LINK } from "./search-text";

// A short link holds no position and is never followed, so it travels to the driver in the address's description.

/** The last in the text, which is the newest. */
export function shortLinkIn(text: string): string | undefined {
  const link = text.match(new RegExp(SHORT_LINK, "gi"))?.pop();
  return link && `https://${link}`;
}

/** Adds what was pasted as a last line, unless a refused form has brought it back there already. */
export function descriptionWithLink(description: string, pasted: string): string {
  const line = cleanLine(pasted);
  return shortLinkIn(description) === shortLinkIn(line)
    ? description
    : cleanParagraphs(`${description.trim()}\n${line}`);
}
