import { randomUUID } from "node:crypto";
import { DomUtils, parseDocument } from "htmlparser2";
import { uniqueEmail, uniquePhone } from "./factories";
import { formsIn, postOf } from "./html-forms";

export const VISITOR_PASSWORD = "jasmine tea";

/** A browser with scripts off, over plain HTTP. Given several instances, it sends each request to the next. */
export class Visitor {
  cookies = new Map();
  turn = 0;
  phone = uniquePhone();
  email = uniqueEmail();

  constructor(public urls) {}

  get cookie() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  async request(path, init = {}) {
    const url = this.urls[this.turn++ % this.urls.length] + path;
    const response = await fetch(url, {
      ...init,
      redirect: "manual",
      headers: { cookie: this.cookie, ...init.headers },
    });
    for (const cookie of response.headers.getSetCookie()) this.cookies.set(...cookie.split(";")[0].split(/=(.*)/, 2));
    const bytes = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, bytes, text: bytes.toString() };
  }

  post(path, fields) {
    return this.request(path, {
      method: "POST",
      body: fields instanceof FormData ? fields : new URLSearchParams(fields),
    });
  }

  /** Takes on the cookie of a session that was made through the domain. */
  holding({ cookie }) {
    this.cookies.set(...cookie.split(/=(.*)/, 2));
    return this;
  }

  /** Opens a page, following redirects, and reads its forms. */
  async open(path) {
    return this.pageOf(await this.request(path), path);
  }

  /** Fills a form in and presses a button, and returns the page that this ends on. */
  async send(form, typed = {}, button?) {
    const [action, body] = postOf(form, typed, button);
    return this.pageOf(await this.request(action, { method: "POST", body }), action);
  }

  pageOf(answer, path) {
    const location = answer.headers.get("location");
    if (location) return this.open(location.replace(/#.*/, ""));
    const forms = formsIn(answer.text, path);
    const main = DomUtils.getElementsByTagName("main", parseDocument(answer.text));
    const form = (id) => forms.find((one) => one.id === id || (id in one.values && !one.id));
    return { ...answer, path, forms, form, words: DomUtils.textContent(main) };
  }

  /** Posts a form that should be accepted, and returns where it leads. */
  async submit(path, fields) {
    const { status, headers, text } = await this.post(path, fields);
    if (status !== 303) throw new Error(`${path} answered ${status}: ${/class="error-summary".{0,300}/.exec(text)}`);
    return headers.get("location");
  }

  async register() {
    const identity = {
      name: "Noura Saleh",
      email: this.email,
      phone: this.phone,
      dateOfBirth: "1990-03-25",
      gender: "female",
    };
    await this.submit("/register", { ...identity, password: VISITOR_PASSWORD, confirmPassword: VISITOR_PASSWORD });
    return this;
  }

  /** Takes the cart through checkout, as far as the last button. Returns that button's form. */
  async review(destination = { deliveryType: "pickup", branchId: 1 }, paymentMethod = "cash") {
    await this.submit("/checkout?index", destination);
    const slots = [...(await this.request("/checkout/when")).text.matchAll(/<input[^>]* name="slot"[^>]*>/g)].map(
      ([tag]) => tag,
    );
    // The last of the day, which is furthest from its cut-off.
    const slot = /value="([^"]+)"/.exec(slots.findLast((tag) => !tag.includes("disabled")))[1];
    await this.submit("/checkout/when", { slot });
    await this.submit("/checkout/payment", { paymentMethod, substitution: "allow" });
    const { text } = await this.request((await this.request("/checkout/review")).headers.get("location"));
    const hidden = (name) => new RegExp(`name="${name}" value="([^"]+)"`).exec(text)[1];
    return { key: hidden("key"), expectedTotal: hidden("expectedTotal") };
  }

  /** Returns the order's id, or nothing if it was refused. */
  async confirm(form) {
    const { status, headers } = await this.post("/checkout/review", form);
    if (status >= 500) throw new Error(`The last step answered ${status}`);
    return Number(/^\/order\/(\d+)$/.exec(headers.get("location"))?.[1]) || undefined;
  }

  /** From a new account to a placed order, in the sample shop. */
  async buySomething() {
    await this.register();
    await this.submit("/products/2", { quantity: 1, message: randomUUID() });
    return this.confirm(await this.review());
  }
}
