import { db, transaction } from "~/.server/platform/db/database";
import { lockVariants } from "~/domain/catalog/stock.server";
import { groupBy } from "~/domain/shared/batches";
import type { Result } from "~/domain/shared/result";
import type { AuditArea, FieldChange } from "~/domain/staff/audit";
import { audit } from "~/domain/staff/audit.server";
import type { StaffMember } from "~/domain/staff/staff";
import type { EditForm, Values } from "./form";
import { asTyped } from "./form";

const PRICE_FIELDS = [
  "price",
  "salePrice",
  "saleStarts",
  "saleEnds",
  "deliveryFee",
  "surcharge",
  "reduction",
  "freeDeliveryFrom",
];
const LONGEST_VALUE = 200;

interface Audited {
  form: EditForm;
  /** Its page in the back office. */
  path: string;
  /** Its name, where its form holds none. */
  subject?: string;
  /** Absent for a record that is being added. */
  before?: Values;
  /** Absent for one that is being deleted. */
  after?: Values;
}

/** Makes a change to a record, and logs each field that it altered under prices, stock, staff or settings. */
export function withAudit<Value>(
  by: StaffMember,
  record: Audited,
  change: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const { form, path, before, after } = record;
  const named = after ?? before ?? {};
  const own = ["nameEn", "name", "optionEn", "code", "titleEn", "fromPath", "day"]
    .map((field) => named[field])
    .find(Boolean);
  const entry = { subject: [record.subject, own].filter(Boolean).join(" – "), path };
  const usualArea = "role" in form.inputs ? "staff" : "settings";
  const areaOf = ({ field }: FieldChange): AuditArea =>
    PRICE_FIELDS.includes(field) ? "prices" : field === "stock" ? "stock" : usualArea;
  return transaction(async () => {
    const result = await change();
    if (!result.ok) return result;
    if (!after) await audit(by, usualArea, { ...entry, action: "deleted" });
    for (const [area, changes] of groupBy(after ? changesOf(form, before, after) : [], areaOf))
      await audit(by, area, { ...entry, action: before ? "changed" : "added", changes });
    return result;
  });
}

function changesOf(form: EditForm, before: Values | undefined, after: Values): FieldChange[] {
  const [was, now] = [asTyped(form, before ?? {}), asTyped(form, after)];
  // A stock that was left as the page showed it is not written, whatever has sold since.
  const isStockUntouched =
    before !== undefined &&
    after.stockShown !== null &&
    after.stock === (after.stockShown === "unlimited" ? null : after.stockShown);
  return Object.entries(form.inputs).flatMap(([field, { control }]) => {
    const [from = "", to = ""] = [was[field], now[field]].map((typed) => [typed ?? []].flat().join(", "));
    if (from === to || control === "unseen" || field.endsWith("Place") || (field === "stock" && isStockUntouched))
      return [];
    return control === "password" || control === "picture"
      ? { field, from: "", to: "" }
      : { field, from: from.slice(0, LONGEST_VALUE), to: to.slice(0, LONGEST_VALUE) };
  });
}

/** Makes a change to stock counts, and logs those that it altered. */
export function withStockAudit(by: StaffMember, variantIds: number[], change: () => Promise<Result>): Promise<Result> {
  const read = async (): Promise<Map<string, { subject: string; stock: string }>> => {
    const counts = db()
      .selectFrom("variants")
      .innerJoin("products", "products.id", "variants.productId")
      .leftJoin("branchStock", "branchStock.variantId", "variants.id")
      .leftJoin("branches", "branches.id", "branchStock.branchId");
    const rows = await counts
      .select([
        "sku",
        "products.nameEn",
        "variants.stock",
        "branchStock.stock as atBranch",
        "branches.nameEn as branch",
      ])
      .where("variants.id", "in", [0, ...variantIds])
      .execute();
    return new Map(
      rows.map(({ sku, nameEn, stock, atBranch, branch }) => [
        `${sku} ${branch}`,
        { subject: [`${nameEn} (${sku})`, branch].filter(Boolean).join(" – "), stock: String(atBranch ?? stock ?? "") },
      ]),
    );
  };
  return transaction(async () => {
    await lockVariants(variantIds);
    const before = await read();
    const result = await change();
    for (const [key, { subject, stock: to }] of result.ok ? await read() : []) {
      const from = before.get(key)?.stock ?? "";
      if (from !== to)
        await audit(by, "stock", { action: "counted", subject, changes: [{ field: "stock", from, to }] });
    }
    return result;
  });
}
