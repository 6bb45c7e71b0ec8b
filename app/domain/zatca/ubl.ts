import type { Halalas } from "~/domain/shared/money";
import { plainRiyals } from "~/domain/shared/money";
import type { Company } from "~/domain/shared/parties";
import { clockText, dayOf, minuteOf } from "~/domain/shared/time";
import { netAmounts, unitPrice } from "./amounts";
import type { ChainLink, Seller, TaxDocument } from "./document";
import { field, group } from "./xml";

const UBL = "urn:oasis:names:specification:ubl:schema:xsd";
const NAMESPACES = `xmlns="${UBL}:Invoice-2" xmlns:cac="${UBL}:CommonAggregateComponents-2" xmlns:cbc="${UBL}:CommonBasicComponents-2" xmlns:ext="${UBL}:CommonExtensionComponents-2"`;

const TYPE_CODES = { invoice: 388, credit: 381, debit: 383 };
/** From UNTDID 4461, where 1 is "not defined". */
const PAYMENT_CODES = { cash: 10, bank_transfer: 42, card: 48, terminal: 48, tamara: 1, tabby: 1, none: 1 };

/** What the hash leaves out. The line breaks around it stay. */
export interface Stamp {
  extensions: string;
  qr: string;
}

/** `2027-02-14T16:05:09` in Riyadh. With no zone, that is how ZATCA reads it. */
export function riyadhTimestamp(instant: string): string {
  const moment = new Date(instant);
  return `${dayOf(moment)}T${clockText(minuteOf(moment))}${moment.toISOString().slice(16, 19)}`;
}

/** A document as UBL 2.1. Without its stamp, this is exactly the text that is hashed. */
export function toUbl(
  document: TaxDocument,
  seller: Seller,
  { uuid, counter, previousHash }: ChainLink,
  stamp?: Stamp,
): string {
  const { type, buyer, changes, total, vat } = document;
  const [date = "", time = ""] = riyadhTimestamp(document.issuedAt).split("T");
  const { lines, linesNet, discount, deliveryFee, net } = netAmounts(document);
  const category = (name: string): string =>
    group(name, field("ID", "S"), field("Percent", document.vatPercent.toFixed(2)), VAT_SCHEME);
  const adjustment = (isCharge: boolean, code: string, reason: string, amount: Halalas): string[] =>
    amount > 0
      ? [
          group(
            "AllowanceCharge",
            field("ChargeIndicator", String(isCharge)),
            field("AllowanceChargeReasonCode", code),
            field("AllowanceChargeReason", reason),
            money("Amount", amount),
            category("TaxCategory"),
          ),
        ]
      : [];

  return [
    `<Invoice ${NAMESPACES}>`,
    stamp?.extensions ?? "",
    field("ProfileID", "reporting:1.0"),
    field("ID", document.number),
    field("UUID", uuid),
    field("IssueDate", date),
    field("IssueTime", time),
    field(`InvoiceTypeCode name="${buyer ? "0100000" : "0200000"}"`, TYPE_CODES[type]),
    field("DocumentCurrencyCode", "SAR"),
    field("TaxCurrencyCode", "SAR"),
    ...(changes ? [group("BillingReference", group("InvoiceDocumentReference", field("ID", changes.number)))] : []),
    group("AdditionalDocumentReference", field("ID", "ICV"), field("UUID", counter)),
    attachment("PIH", previousHash),
    stamp ? attachment("QR", stamp.qr) : "",
    stamp ? group("Signature", field("ID", SIGNATURE_ID), field("SignatureMethod", SIGNATURE_METHOD)) : "",
    group("AccountingSupplierParty", party(seller, seller.commercialRegistration)),
    group("AccountingCustomerParty", buyer && party(buyer)),
    group("Delivery", field("ActualDeliveryDate", document.supplyDay)),
    group(
      "PaymentMeans",
      field("PaymentMeansCode", PAYMENT_CODES[document.paymentMethod]),
      changes && field("InstructionNote", changes.reason),
    ),
    ...adjustment(false, "95", "Discount", discount),
    ...adjustment(true, "DL", "Delivery", deliveryFee),
    group("TaxTotal", money("TaxAmount", vat)),
    group(
      "TaxTotal",
      money("TaxAmount", vat),
      group("TaxSubtotal", money("TaxableAmount", net), money("TaxAmount", vat), category("TaxCategory")),
    ),
    group(
      "LegalMonetaryTotal",
      money("LineExtensionAmount", linesNet),
      money("TaxExclusiveAmount", net),
      money("TaxInclusiveAmount", total),
      money("AllowanceTotalAmount", discount),
      deliveryFee > 0 && money("ChargeTotalAmount", deliveryFee),
      money("PayableAmount", total),
    ),
    ...lines.map((line, index) =>
      group(
        "InvoiceLine",
        field("ID", index + 1),
        field('InvoicedQuantity unitCode="PCE"', line.quantity),
        money("LineExtensionAmount", line.net),
        group("TaxTotal", money("TaxAmount", line.vat), money("RoundingAmount", line.net + line.vat)),
        group("Item", field("Name", line.name), category("ClassifiedTaxCategory")),
        group("Price", field('PriceAmount currencyID="SAR"', unitPrice(line))),
      ),
    ),
    "</Invoice>",
  ].join("\n");
}

export const SIGNATURE_ID = "urn:oasis:names:specification:ubl:signature:Invoice";
export const SIGNATURE_METHOD = "urn:oasis:names:specification:ubl:dsig:enveloped:xades";

const VAT_SCHEME = group("TaxScheme", field("ID", "VAT"));

const money = (name: string, amount: Halalas): string => field(`${name} currencyID="SAR"`, plainRiyals(amount));

function attachment(id: string, value: string): string {
  return group(
    "AdditionalDocumentReference",
    field("ID", id),
    group("Attachment", field('EmbeddedDocumentBinaryObject mimeCode="text/plain"', value)),
  );
}

function party(company: Company, registration?: string): string {
  return group(
    "Party",
    registration && group("PartyIdentification", field('ID schemeID="CRN"', registration)),
    group(
      "PostalAddress",
      field("StreetName", company.street),
      field("BuildingNumber", company.buildingNumber),
      field("CitySubdivisionName", company.district),
      field("CityName", company.city),
      field("PostalZone", company.postalCode),
      group("Country", field("IdentificationCode", "SA")),
    ),
    group("PartyTaxScheme", field("CompanyID", company.vatNumber), VAT_SCHEME),
    group("PartyLegalEntity", field("RegistrationName", company.name)),
  );
}
