import { DomUtils, parseDocument } from "htmlparser2";

const { findAll, textContent } = DomUtils;

/** Each POST form of a page, as a browser with scripts off would send it. */
export function formsIn(html, pagePath) {
  const { children } = parseDocument(html);
  const controls = findAll(({ name }) => ["input", "textarea", "select", "button"].includes(name), children);
  const forms = findAll(({ name, attribs }) => name === "form" && attribs.method === "post", children);
  return forms.map((form) => {
    const inside = findAll(() => true, form.children);
    const own = controls.filter(
      (control) =>
        !("disabled" in control.attribs) &&
        (control.attribs.form ? control.attribs.form === form.attribs.id : inside.includes(control)),
    );
    const buttons = own
      .filter(({ name, attribs }) => name === "button" && attribs.type === "submit")
      .map((button) => {
        const {
          name,
          value = "",
          formaction = form.attribs.action,
          formenctype = form.attribs.enctype,
        } = button.attribs;
        const action = formaction.startsWith("#") ? pagePath : formaction;
        return {
          name,
          value,
          action,
          isMultipart: formenctype === "multipart/form-data",
          text: textContent(button).trim(),
        };
      });
    const fields = own
      .filter(({ name, attribs }) => name !== "button" && attribs.name)
      .flatMap((control) => valuesOf(control).map((value) => [control.attribs.name, value]));
    const typable = own.filter(
      ({ name, attribs }) => name !== "button" && attribs.name && !["hidden", "file", "image"].includes(attribs.type),
    );
    return {
      id: form.attribs.id,
      fields,
      buttons,
      values: Object.fromEntries(fields),
      typable: typable.map(({ attribs }) => attribs),
    };
  });
}

function valuesOf(control) {
  const { type, value } = control.attribs;
  if (control.name === "textarea") return [textContent(control).replace(/\r?\n/g, "\r\n")];
  if (control.name === "select") {
    const options = findAll(({ name }) => name === "option", control.children);
    return [(options.find(({ attribs }) => "selected" in attribs) ?? options[0])?.attribs.value ?? []].flat();
  }
  if (type === "checkbox" || type === "radio") return "checked" in control.attribs ? [value ?? "on"] : [];
  return type === "file" || type === "image" ? [] : [value ?? ""];
}

/** The form's own button: the last one with no name, or else its last. */
export const mainButton = ({ buttons }) =>
  buttons.findLast(({ name, action }) => !name && !action.includes("from=")) ?? buttons.at(-1);

/** What pressing the button posts, once `typed` is filled in. A null value is a box that is unticked. */
export function postOf(form, typed = {}, button = mainButton(form)) {
  const body = button.isMultipart ? new FormData() : new URLSearchParams();
  const names = [...form.typable.map(({ name }) => name), ...Object.keys(form.values)];
  const given = Object.entries(typed).filter(
    ([name, value]) => names.includes(name) || /^item-/.test(name) || (button.isMultipart && value instanceof Blob),
  );
  const kept = form.fields.filter(([name]) => !(name in typed));
  for (const [name, value] of [...kept, ...given, ...(button.name ? [[button.name, button.value]] : [])])
    if (value !== null) body.append(name, value);
  return [button.action, body];
}
