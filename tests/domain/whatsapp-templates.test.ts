import { expect, test } from "vitest";
import { CODE_TEMPLATE, TEMPLATE_KINDS, templateOf } from "~/domain/workflows/messages/whatsapp-templates.server";
import { LOCALES } from "~/i18n/locale";

const INTRO = `# WhatsApp templates

Submit these in WhatsApp Manager, each in English (\`en\`) and in Arabic (\`ar\`), with numbered variables.
[Messages](messages.md#whatsapp) has the rest of the set-up.

\`${CODE_TEMPLATE}\` is of the category Authentication, with a Copy code button. Meta writes its text.

The others are of the category Utility. They are made from the shop's SMS texts. After changing one of those, run
\`npx vitest run whatsapp-templates -u\` to write this page again, and submit the template again.

| Name | English | Arabic |
|---|---|---|
`;

test("the docs list the templates that the code sends", async () => {
  const rows = TEMPLATE_KINDS.map(
    (kind) =>
      `| \`${templateOf(kind, "en").name}\` | ${templateOf(kind, "en").body} | ${templateOf(kind, "ar").body} |\n`,
  );
  await expect(INTRO + rows.join("")).toMatchFileSnapshot("../../docs/whatsapp-templates.md");
});

test("no template starts or ends with a variable, which Meta would reject", () => {
  const bodies = TEMPLATE_KINDS.flatMap((kind) => LOCALES.map((locale) => templateOf(kind, locale).body));
  expect(bodies.filter((body) => /^\s*{{|}}\W?$/.test(body))).toEqual([]);
});
