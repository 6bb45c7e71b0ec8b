import * as z from "zod/mini";
import { problem } from "~/domain/shared/fields";
import type { Company } from "~/domain/shared/parties";
import { shaped, vatNumber } from "~/domain/shared/registration-numbers";
import { line, optional } from "../shared/fields";

export const buildingNumber = shaped(/^\d{4}$/, "buildingNumberInvalid");
export const postalCode = shaped(/^\d{5}$/, "postalCodeInvalid");
export const addressPart = line(100);

export const companyFields = {
  companyName: optional(line(200)),
  companyVatNumber: optional(vatNumber),
  companyStreet: optional(addressPart),
  companyBuildingNumber: optional(buildingNumber),
  companyDistrict: optional(addressPart),
  companyCity: optional(addressPart),
  companyPostalCode: optional(postalCode),
};

export type CompanyField = keyof typeof companyFields;
export const COMPANY_FIELDS = Object.keys(companyFields) as CompanyField[];
type CompanyValues = Partial<Record<CompanyField, string>>;

/** A company is given whole, or not at all. */
export const companyIsWhole = z.check<CompanyValues>(({ value, issues }) => {
  const missing = COMPANY_FIELDS.filter((name) => value[name] === undefined);
  if (missing.length === COMPANY_FIELDS.length) return;
  for (const name of missing)
    issues.push({ code: "custom", input: value, message: problem("valueRequired"), path: [name] });
});

const partOf = (field: CompanyField): keyof Company =>
  field.replace(/^company(.)/, (_, first: string) => first.toLowerCase()) as keyof Company;

export function companyOf(values: CompanyValues): Company | undefined {
  if (!values.companyName) return undefined;
  return Object.fromEntries(COMPANY_FIELDS.map((field) => [partOf(field), values[field]])) as unknown as Company;
}

export function companyValues(company: Company | undefined): CompanyValues {
  return Object.fromEntries(COMPANY_FIELDS.map((field) => [field, company?.[partOf(field)]]));
}

export const companySchema = z.object(companyFields).check(companyIsWhole);
