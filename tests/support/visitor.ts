import { randomUUID } from "node:crypto";
import { uniqueEmail, uniquePhone } from "./factories";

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
