import { createHash } from "node:crypto";
import { XmlC14NMode, XmlDocument } from "libxml2-wasm";

const SCHEMAS = "urn:oasis:names:specification:ubl:schema:xsd";
export const NAMESPACES = {
  cac: `${SCHEMAS}:CommonAggregateComponents-2`,
  cbc: `${SCHEMAS}:CommonBasicComponents-2`,
  ext: `${SCHEMAS}:CommonExtensionComponents-2`,
  ds: "http://www.w3.org/2000/09/xmldsig#",
  xades: "http://uri.etsi.org/01903/v1.3.2#",
};

/** All that the tests ask of a UBL document, read by libxml2. Amounts are in halalas. */
export function readDocument(xml) {
  const tree = XmlDocument.fromString(xml);
  const all = (path) => tree.root.find(path, NAMESPACES);
  const text = (path, from = tree.root) => from.get(path, NAMESPACES)?.content;
  const amount = (path, from?) => Math.round(100 * Number(text(path, from) ?? 0));
  const reference = (id) => `cac:AdditionalDocumentReference[cbc:ID='${id}']`;
  const party = (role) => ({
    name: text(`cac:Accounting${role}Party//cbc:RegistrationName`),
    vatNumber: text(`cac:Accounting${role}Party//cbc:CompanyID`),
    buildingNumber: text(`cac:Accounting${role}Party//cbc:BuildingNumber`),
    postalCode: text(`cac:Accounting${role}Party//cbc:PostalZone`),
  });
  const total = (name) => amount(`cac:LegalMonetaryTotal/cbc:${name}Amount`);
  const adjustments = (isCharge) =>
    all(`cac:AllowanceCharge[cbc:ChargeIndicator='${isCharge}']`).map((one) => amount("cbc:Amount", one));

  const document = {
    number: text("cbc:ID"),
    uuid: text("cbc:UUID"),
    issued: `${text("cbc:IssueDate")}T${text("cbc:IssueTime")}`,
    type: text("cbc:InvoiceTypeCode"),
    isSimplified: text("cbc:InvoiceTypeCode/@name").startsWith("02"),
    counter: Number(text(`${reference("ICV")}/cbc:UUID`)),
    previousHash: text(`${reference("PIH")}/cac:Attachment/*`),
    qr: text(`${reference("QR")}/cac:Attachment/*`),
    changes: text("cac:BillingReference//cbc:ID"),
    reason: text("cac:PaymentMeans/cbc:InstructionNote"),
    supplyDay: text("cac:Delivery/cbc:ActualDeliveryDate"),
    seller: party("Supplier"),
    buyer: party("Customer"),
    rate: Number(text("cac:TaxTotal/cac:TaxSubtotal//cbc:Percent")),
    discounts: adjustments(false),
    charges: adjustments(true),
    totals: {
      lines: total("LineExtension"),
      net: total("TaxExclusive"),
      gross: total("TaxInclusive"),
      discount: total("AllowanceTotal"),
      charge: total("ChargeTotal"),
      payable: total("Payable"),
    },
    vatTotals: all("cac:TaxTotal").map((one) => amount("cbc:TaxAmount", one)),
    subtotal: {
      net: amount("cac:TaxTotal/cac:TaxSubtotal/cbc:TaxableAmount"),
      vat: amount("cac:TaxTotal/cac:TaxSubtotal/cbc:TaxAmount"),
    },
    amountTexts: all("//*[@currencyID]").map(({ content }) => content),
    lines: all("cac:InvoiceLine").map((line) => ({
      name: text("cac:Item/cbc:Name", line),
      quantity: Number(text("cbc:InvoicedQuantity", line)),
      price: 100 * Number(text("cac:Price/cbc:PriceAmount", line)),
      net: amount("cbc:LineExtensionAmount", line),
      vat: amount("cac:TaxTotal/cbc:TaxAmount", line),
      gross: amount("cac:TaxTotal/cbc:RoundingAmount", line),
    })),
    stamp: {
      hash: text("//ds:Reference[@Id='invoiceSignedData']/ds:DigestValue"),
      propertiesDigest: text("//ds:Reference[@URI='#xadesSignedProperties']/ds:DigestValue"),
      signature: text("//ds:SignatureValue"),
      certificate: text("//ds:X509Certificate"),
      certificateDigest: text("//xades:CertDigest/ds:DigestValue"),
      issuer: text("//ds:X509IssuerName"),
      serial: text("//ds:X509SerialNumber"),
    },
  };
  for (const unsigned of all(`ext:UBLExtensions | cac:Signature | ${reference("QR")}`)) unsigned.remove();
  const hash = createHash("sha256")
    .update(tree.canonicalizeToString({ mode: XmlC14NMode.XML_C14N_1_1 }))
    .digest("base64");
  tree.dispose();
  return { ...document, hash, xml };
}
