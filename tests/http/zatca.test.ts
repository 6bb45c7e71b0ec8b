import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { makeCustomer, makeOrder, must, samplePickup } from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";
import { runCommand } from "../support/shop-process";
import { startFatoora } from "../support/zatca/fatoora";
import { COMPANY, wholeChain } from "../support/zatca/scene";

const fatoora = await startFatoora("sandbox");
const environment = {
  ...fatoora.environment,
  SESSION_SECRET: "the secret that a restore needs to have too",
  METRICS_TOKEN: "a token that is long enough",
};
const shop = withRunningShop({ DEMO: "1", ...environment });
afterAll(fatoora.stop);

const PATIENTLY = { timeout: 60_000 };
const baqah = (...args) => runCommand(args, { ...environment, DATA_DIR: shop.dataDir });
const refusal = (words) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^baqah: .*${words}.*\\n$`)) });
async function sell(company?) {
  const buyer = await makeCustomer();
  const id = await makeOrder(buyer, { ...(await samplePickup()), company }, 2);
  must(await markPaid(id));
  return { id, buyer };
}
async function oldestUnreported() {
  const { text } = await shop.get("/metrics", { authorization: `Bearer ${environment.METRICS_TOKEN}` });
  return Number(/^baqah_zatca_oldest_unreported_seconds (.+)$/m.exec(text)[1]);
}

test("the command onboards a running shop, which then reports by itself", PATIENTLY, async () => {
  expect((await baqah("zatca", "status")).stdout).toContain("Not onboarded");
  expect(await baqah("zatca", "onboard", "--otp", "000000")).toMatchObject(refusal("did not accept that OTP"));
  expect(await baqah("zatca", "onboard", "--otp", fatoora.newOtp())).toMatchObject({ status: 0, stderr: "" });

  fatoora.upset(/reporting/, { status: 503 });
  await sell();
  expect(await oldestUnreported()).toBeGreaterThan(0);
  await expect.poll(oldestUnreported, PATIENTLY).toBe(0);
  expect(fatoora.taken()).toHaveLength(1);
  expect((await baqah("zatca", "renew", "--otp", fatoora.newOtp())).stdout).toContain("Documents signed: 1");
});

test("a company's XML goes to its buyer alone, and the exports equal the documents", PATIENTLY, async () => {
  const { id, buyer } = await sell(COMPANY);
  await expect.poll(oldestUnreported, PATIENTLY).toBe(0);
  const [simplified, standard] = await wholeChain();
  const download = async (customer) => shop.get(`/order/${id}/invoice/${standard.number}`, await cookieOf(customer));
  expect((await download(await makeCustomer())).status).toBe(404);

  const folder = path.join(shop.dataDir, "for the accountant");
  expect((await baqah("export", "invoices", folder)).status).toBe(0);
  expect(readdirSync(folder).map((name) => readFileSync(path.join(folder, name), "utf8"))).toEqual([
    simplified.xml,
    (await download(buyer)).text,
  ]);

  const { stdout } = await baqah("export", "vat", "--from", "2000-01-01", "--to", "2099-12-31");
  expect(stdout).toMatch(/^line,from,to,documents,before_vat,vat,total\r\nsales,2000-01-01,2099-12-31,\d+,/);
  expect(await baqah("export", "vat", "--from", "2027-02-01", "--to", "2027-01-01")).toMatchObject(
    refusal("--to not before --from"),
  );
});

test(
  "a backup holds no key in the clear, and a restored shop signs nothing until the operator chooses",
  PATIENTLY,
  async () => {
    const file = path.join(shop.dataDir, "backup.tar.gz");
    await baqah("backup", file);
    const everythingWritten = gunzipSync(readFileSync(file)) + JSON.stringify(shop.log);
    for (const hidden of ["PRIVATE KEY", ...[...fatoora.logins.values()].map(({ secret }) => secret)])
      expect(everythingWritten.includes(hidden)).toBe(false);

    const elsewhere = (...args) => runCommand(args, { ...environment, DATA_DIR: path.join(shop.dataDir, "restored") });
    expect((await elsewhere("restore", file)).stdout).toContain("Invoices are not being signed");
    expect((await elsewhere("zatca", "renew", "--otp", fatoora.newOtp())).stderr).toContain("restored from a backup");
    expect((await elsewhere("zatca", "resume")).stdout).toMatch(/Documents signed: 2\n(.+: 0\n)+$/);

    await elsewhere("restore", file, "--overwrite");
    expect((await elsewhere("zatca", "onboard", "--otp", fatoora.newOtp())).stdout).toMatch(
      /Documents signed: 0\n(.+: 0\n)+$/,
    );
  },
);
