import { describe, expect, test } from "vitest";
import { freeDeliverySentence } from "~/domain/content/default-pages/free-delivery";
import { type Block, fillPlaceholders, firstParagraph, parseBody, slugOfPath } from "~/domain/content/pages";

const paragraph = (text: string): Block => ({ kind: "paragraph", spans: [{ text }] });
const list = (...items: string[]): Block => ({ kind: "list", items: items.map((text) => [{ text }]) });

describe("a page's body", () => {
  test.each(["\n", "\r\n"])("groups blocks under their headings, with %j line endings", (ending) => {
    const lines = ["Welcome", "## Fees", "First", "", "", "Second", "- One", "- Two", "Last", "## الاسترجاع"];
    expect(parseBody(lines.join(ending))).toEqual({
      intro: [paragraph("Welcome")],
      sections: [
        { heading: "Fees", blocks: [paragraph("First"), paragraph("Second"), list("One", "Two"), paragraph("Last")] },
        { heading: "الاسترجاع", blocks: [] },
      ],
    });
  });

  test("is empty when its text is blank", () => {
    expect(parseBody(" \n\n")).toEqual({ intro: [], sections: [] });
  });

  test("joins the lines of one paragraph", () => {
    expect(firstParagraph(parseBody("Fresh\n  flowers\n\nDaily"))).toBe("Fresh flowers");
  });

  test("links to the shop's own pages from paragraphs and lists", () => {
    expect(parseBody("See [roses](/search?q=ورد) or [home](/).\n- [طلباتي](/profile/my-orders)").intro).toEqual([
      {
        kind: "paragraph",
        spans: [
          { text: "See " },
          { text: "roses", path: "/search?q=ورد" },
          { text: " or " },
          { text: "home", path: "/" },
          { text: "." },
        ],
      },
      { kind: "list", items: [[{ text: "طلباتي", path: "/profile/my-orders" }]] },
    ]);
  });

  test.each([
    "[away](https://elsewhere.example)",
    "[away](//elsewhere.example)",
    "[away](/\\elsewhere.example)",
    "[away](/\t/elsewhere.example)",
    "[run](javascript:void)",
    "[relative](faqs)",
    "[unclosed](/faqs",
    "<b>bold</b>",
    "##tight",
    "-5 degrees",
  ])("leaves %j as plain text", (text) => {
    expect(parseBody(text)).toEqual({ intro: [paragraph(text)], sections: [] });
  });

  test("is described by its first paragraph, without link markup", () => {
    expect(firstParagraph(parseBody("- Item\n## Cards\nPick a [card](/cards).\n\nMore"))).toBe("Pick a card.");
    expect(firstParagraph(parseBody("## Only a heading"))).toBeUndefined();
  });
});

describe("placeholders", () => {
  test("are filled literally wherever they appear", () => {
    expect(fillPlaceholders("{shopName}, {shopName}", { shopName: "R$&B" })).toBe("R$&B, R$&B");
  });

  test("stay as typed when unknown", () => {
    expect(fillPlaceholders("{typo} {constructor}", { shopName: "Baqah" })).toBe("{typo} {constructor}");
  });

  test("name the free-delivery threshold only when there is one", () => {
    const formatAmount = (amount: number): string => `${amount / 100} SAR`;
    for (const text of Object.values(freeDeliverySentence(20_000, formatAmount))) expect(text).toContain("200 SAR");
    for (const text of Object.values(freeDeliverySentence(0, formatAmount))) expect(text).not.toContain("SAR");
  });
});

test.each([
  ["/faqs", "faqs"],
  ["/ar/about-us", "about-us"],
  ["/AR/Privacy-Policy/", "privacy-policy"],
  ["/faqs-old", undefined],
])("the path %s names the page %s", (path, slug) => {
  expect(slugOfPath(path)).toBe(slug);
});
