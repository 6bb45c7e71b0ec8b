import { afterAll, expect, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { LIST_NAMES } from "~/domain/workflows/editing/lists";
import { rowsOf } from "../support/factories";
import { FORM_PAGES, fatoora, openScene } from "../support/form-pages";
import { startGateways } from "../support/gateways";
import { postOf } from "../support/html-forms";
import { withRunningShop } from "../support/http";
import { allRoutes, fileAt, takesPosts } from "../support/routes";

const gateways = await startGateways();
const shop = withRunningShop({ DEMO: "1", ...gateways.environment, ...fatoora.environment });
afterAll(() => Promise.all([gateways.stop(), fatoora.stop()]));

/** None of these takes a form: they are the API, a gateway's call, a script's upload and the missing page. */
const NOT_FORMS = [
  "routes/api/route.ts",
  "routes/pay/webhook.ts",
  "routes/system/whatsapp-webhook.ts",
  "routes/system/upload.ts",
  "routes/not-found.tsx",
];

/** Jobs and counters change these by themselves. */
const RESTLESS =
  /^(outbox|zatca_documents|picture_downloads|picture_looks|claims|daily_counts|rate_limits|password_resets|catalogue_versions|kysely_)/;

async function everything() {
  const tables = (await db().introspection.getTables()).filter(({ name }) => !RESTLESS.test(name));
  return JSON.stringify(await Promise.all(tables.map(({ name }) => rowsOf(name))));
}

/** A toast's cookie is new each time that an action runs, so two answers are equal only if it ran once. */
const outcomeOf = ({ status, headers, text }) => [status, headers.get("location"), headers.getSetCookie(), text];

const kindOf = ({ action, name, value }) =>
  [fileAt(action), name, ["intent", "press"].includes(name) && value.split(":")[0]].join();

test("every form can be sent twice at once, and again after a lost answer, and ends where the first did", {
  timeout: 240_000,
}, async () => {
  const accepted = new Set();
  for (const scene of FORM_PAGES) {
    const pressed = new Set();
    for (;;) {
      const { visitor, typed, page } = await openScene(shop, scene);
      // A page's own buttons are pressed on each page, and those that every page has only once.
      const isNew = (button) =>
        !pressed.has(kindOf(button)) &&
        (fileAt(button.action) === fileAt(page.path) || !accepted.has(fileAt(button.action)));
      const presses = page.forms.flatMap((form) =>
        form.buttons
          .filter(
            (button) =>
              isNew(button) &&
              !/^(map|pressedEnter)/.test(button.name) &&
              (button.name !== "press" || button.value === "save"),
          )
          .map((button) => ({ form, button })),
      );
      if (presses.length === 0) break;
      const [{ form, button }] = presses;
      pressed.add(kindOf(button));

      const [action, body] = postOf(form, typed, button);
      const { cookie } = visitor;
      const post = () => visitor.request(action, { method: "POST", body, headers: { cookie } });
      const [first, second] = await Promise.all([post(), post()]);
      const label = `${button.text} on ${page.path}`;
      expect(first.status, label).toBeLessThan(500);
      expect(second.status, label).toBe(first.status);
      if (first.status < 400) {
        const after = action.includes("/import/") || (await everything());
        for (const repeat of [second, await post()]) expect(outcomeOf(repeat), label).toEqual(outcomeOf(first));
        // An import goes on in the background.
        if (after !== true) expect((await everything()) === after, label).toBe(true);
        accepted.add(fileAt(action));
      }
      if (presses.every((press) => pressed.has(kindOf(press.button)))) break;
    }
  }
  const missed = allRoutes().filter(
    (route) => takesPosts(route) && !accepted.has(route.file) && !NOT_FORMS.includes(route.file),
  );
  expect(missed.map(({ file }) => file)).toEqual([]);
});

/** These start filled in with suggestions, or check what was shown in a way of their own, and edit no record. */
const NOT_EDITS =
  /^\/(products\/|review\/|cart$|contact-us|checkout|auth|receive\/[^/]+$|order\/\d+(\/pay|\/address|$)|profile\/addresses$|admin(\?|\/stock|\/offers|\/zatca\/\d|\/categories\/new|\/orders\/(new|\d+(\/edit|\/payment)?$)|\/run|.*refund))/;

/** Two values that each kind of field takes. */
const CHOICES = [
  [
    /^(name|name(En|Ar)|titleEn|textEn|description(En)?|returnTermsEn|bodyEn|bodyAr|holderEn|answer|bio|message(-\d+)?|legalName|street)$/,
    ["Jasmine", "Orchid"],
  ],
  [
    /^(capacity(-\d+)?|peakCapacity|maxUses|minimum|reachKm|price|freeDeliveryFrom|giftDataDays|quantity)$/,
    ["85", "86"],
  ],
  [/^toPath$/, ["/cards", "/gallery"]],
  [/^(instagram|x)$/, ["https://example.com/a", "https://example.com/b"]],
];

function changesOf({ typable, values }) {
  const free = typable.flatMap(({ name }) =>
    CHOICES.filter(([pattern]) => pattern.test(name)).map(([, options]) => [name, options]),
  );
  if (free.length > 0) return free;
  const { name } = typable.find(({ type }) => type === "radio");
  return [
    [name, typable.filter((radio) => radio.name === name && radio.value !== values[name]).map(({ value }) => value)],
  ];
}

test("every edit form, open in several tabs, writes only what was changed and shows a conflict", {
  timeout: 240_000,
}, async () => {
  let edited = 0;
  for (const scene of FORM_PAGES) {
    const { visitor, page } = await openScene(shop, scene);
    const editFormOn = ({ forms }) => forms.find(({ values }) => values.shown);
    const isFilledIn = page.forms.some(({ typable, values }) => typable.some(({ name }) => values[name]));
    if (!editFormOn(page)) {
      expect(isFilledIn && !NOT_EDITS.test(page.path), `${page.path} edits a record with no shown field`).toBe(false);
      continue;
    }
    const open = async () => editFormOn(await visitor.open(page.path));
    // A lone box has no third value to disagree on.
    if (editFormOn(page).typable.every(({ type }) => type === "checkbox")) continue;
    const [first, second, third] = [await open(), await open(), await open()];
    const [[field, [ours, theirs]], [otherField, [other] = []] = []] = changesOf(first);
    const save = async (form, typed) => {
      const saved = await visitor.send(form, typed);
      // A peak that lowers a slot is asked about once.
      return editFormOn(saved)?.values.confirmed ? visitor.send(editFormOn(saved)) : saved;
    };

    expect((await save(first, { [field]: ours })).status, page.path).toBe(200);
    if (!(await open())) {
      // The save has closed this form for good, as when an overdue gift gets a new time. No other tab may still use it.
      expect((await visitor.send(third, { [field]: theirs })).text, page.path).not.toContain("toast success");
      continue;
    }
    expect((await save(second, otherField ? { [otherField]: other } : {})).status, page.path).toBe(200);
    expect((await open()).values, page.path).toMatchObject({
      [field]: ours,
      ...(otherField && { [otherField]: other }),
    });

    const conflict = await visitor.send(third, { [field]: theirs });
    expect(conflict.words, page.path).toMatch(/this was changed to “.+”/);
    expect([editFormOn(conflict).values[field], (await open()).values[field]], page.path).toEqual([theirs, ours]);
    await save(editFormOn(conflict), {});
    expect((await open()).values, page.path).toMatchObject({
      [field]: theirs,
      ...(otherField && { [otherField]: other }),
    });
    edited++;
  }
  expect(edited).toBeGreaterThan(LIST_NAMES.length);
});

test("every form that is typed in is kept by a change of language, and no button is left without a form", {
  timeout: 240_000,
}, async () => {
  const TEXT = [undefined, "text", "tel", "email"];
  for (const scene of FORM_PAGES) {
    const { visitor, page } = await openScene(shop, scene);
    expect(
      page.forms.flatMap(({ buttons }) => buttons).some(({ text }) => text === "العربية"),
      page.path,
    ).toBe(true);
    const form = page.forms.find(({ typable }) =>
      typable.some((control) => TEXT.includes(control.type) && "placeholder" in control),
    );
    // A reset code goes with passwords, which are never kept.
    // A run has two small forms for each stop, and a page keeps only one.
    if (!form || /^\/(forgot-password\/|admin\/run)/.test(page.path)) continue;
    const { name } = form.typable.find(
      (control) => TEXT.includes(control.type) && "placeholder" in control && control.name !== "mapSearch",
    );
    const switched = await visitor.send(
      form,
      { [name]: "٧7" },
      form.buttons.find(({ text }) => text === "العربية"),
    );
    expect([switched.path, switched.form(form.id).values[name]]).toEqual([`/ar${page.path}`, "٧7"]);
  }
});
