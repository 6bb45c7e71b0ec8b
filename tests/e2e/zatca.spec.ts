import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { test as base, expect } from "../support/browser";
import { fillCart, makeSampleProduct, must, rowsOf } from "../support/factories";
import { startFatoora, verdict } from "../support/zatca/fatoora";
import { COMPANY } from "../support/zatca/scene";

const test = base.extend({
  fatoora: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const fatoora = await startFatoora();
      await use(fatoora);
      await fatoora.stop();
    },
    { scope: "worker" },
  ],
  shopEnvironment: [({ fatoora }, use) => use(fatoora.environment), { scope: "worker" }],
});

const expectLastDocument = (state) =>
  expect.poll(async () => (await rowsOf("zatcaDocuments")).at(-1).state, { timeout: 30_000 }).toBe(state);

test("an owner connects to ZATCA, and a company gets its invoice once a rejection is corrected", async ({
  shopper: buyer,
  newShopper,
  fatoora,
}) => {
  const customer = await buyer.signIn();
  await fillCart(customer, await makeSampleProduct());

  await buyer.reviewPickup();
  await expect(buyer.main).not.toContainText(buyer.t("company.title"));

  const owner = await newShopper();
  const staff = await owner.signInAsStaff();
  await owner.visit("/admin/manage");
  await owner.follow("admin.zatca.title");
  await owner.follow("checkout.change");
  await owner.fill({ "admin.fields.legalName": "مؤسسة ورد & عود", "admin.fields.buildingNumber": "12" });
  await owner.press("form.save");
  await owner.expectError("admin.fields.buildingNumber", "buildingNumberInvalid");
  await owner.fill({ "admin.fields.buildingNumber": "٧٠١٢" });
  await owner.press("form.save");
  await owner.follow("admin.zatca.title");
  await owner.fill({ "admin.zatca.otp": "000000" });
  await owner.press("admin.zatca.onboard");
  await owner.expectError("admin.zatca.otp", "otpRefused");
  await owner.fill({ "admin.zatca.otp": fatoora.newOtp() });
  await owner.press("admin.zatca.onboard");
  await owner.expectToast("admin.zatca.done.onboarded");

  await buyer.reviewPickup();
  await buyer.unfold("company.title");
  await buyer.fill({
    "company.companyName": COMPANY.name,
    "company.companyVatNumber": "٣١٠ ٠٠٠ ٠٠٠ ٠٠٠ ٠٠٣",
    "company.companyStreet": COMPANY.street,
    "company.companyBuildingNumber": COMPANY.buildingNumber,
    "company.companyDistrict": COMPANY.district,
    "company.companyCity": COMPANY.city,
  });
  await buyer.press("review.confirm");
  await buyer.expectError("company.companyPostalCode", "valueRequired");
  await buyer.fill({ "company.companyPostalCode": COMPANY.postalCode });
  const id = await buyer.confirmOrder();
  await expect(buyer.main).toContainText(COMPANY.name);

  fatoora.upset(/clearance/, { status: 400, body: verdict(["BR-KSA-44"]) });
  must(await markPaid(id, staff));
  await expectLastDocument("rejected");
  const { number } = (await rowsOf("zatcaDocuments")).at(-1);
  await buyer.visit(`/order/${id}/invoice`);
  await buyer.expectText("order.invoiceOnItsWay", { number });

  await owner.visit("/admin");
  await owner.expectText("admin.zatca.alerts.rejected");
  await owner.follow("admin.zatca.title");
  await owner.expectText("admin.zatca.topics.buyer");
  await owner.follow("admin.zatca.correct");
  await owner.fill({ "company.companyVatNumber": "311111111100003" });
  await owner.press("admin.zatca.resend");
  await expectLastDocument("accepted");

  await buyer.visit(`/order/${id}/invoice`);
  for (const words of ["مؤسسة ورد & عود", COMPANY.name, "311111111100003"])
    await expect(buyer.main).toContainText(words);
  await buyer.page.setViewportSize({ width: 320, height: 640 });
  expect(await buyer.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const [download] = await Promise.all([buyer.page.waitForEvent("download"), buyer.link("order.downloadXml").click()]);
  expect(download.suggestedFilename()).toBe(`${number}.xml`);

  await owner.visit("/admin/manage");
  await owner.follow("admin.vat.title");
  await owner.expectText("admin.vat.lines.credits");
  const [figures] = await Promise.all([owner.page.waitForEvent("download"), owner.link("admin.vat.download").click()]);
  expect(figures.suggestedFilename()).toMatch(/^vat-20\d\d-Q\d\.csv$/);
});
