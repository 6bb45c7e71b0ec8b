import { createHash, verify } from "node:crypto";
import { ISSUER_NAME } from "./authority";
import { itemsIn } from "./der";
import { NAMESPACES } from "./read-document";

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const broken = (rules) => Object.keys(rules).filter((code) => !rules[code]);
export const digestOfText = (text) => Buffer.from(createHash("sha256").update(text).digest("hex")).toString("base64");

/** The codes of ZATCA's rules about amounts that a document breaks. */
export function amountFaults({ totals, vatTotals, subtotal, lines, discounts, charges, rate, amountTexts }) {
  const errors = broken({
    "BR-CO-10": totals.lines === sum(lines.map(({ net }) => net)),
    "BR-CO-11": totals.discount === sum(discounts),
    "BR-CO-12": totals.charge === sum(charges),
    "BR-CO-14": vatTotals.length === 2 && vatTotals.every((vat) => vat === subtotal.vat),
    "BR-CO-15": totals.net + subtotal.vat === totals.gross,
    "BR-CO-16": totals.payable === totals.gross,
    "BR-16": lines.length > 0,
    "BR-KSA-84": rate === 5 || rate === 15,
    "BR-KSA-F-04": amountTexts.every((text) => /^\d+\.\d+$/.test(text)),
  });
  const warnings = broken({
    "BR-S-08": subtotal.net === totals.lines - sum(discounts) + sum(charges),
    "BR-CO-13": totals.net === totals.lines - totals.discount + totals.charge,
    "BR-CO-17": Math.abs(subtotal.vat - Math.round((subtotal.net * rate) / 100)) <= 1,
    "BR-KSA-51": lines.every(({ net, vat, gross }) => net + vat === gross),
    "BR-KSA-EN16931-11": lines.every(({ net, quantity, price }) => Math.abs(net - quantity * price) <= 1),
  });
  return { errors, warnings };
}

export function contentFaults({ type, isSimplified, changes, reason, issued, seller, buyer, supplyDay }) {
  const isVatNumber = (number) => /^3\d{13}3$/.test(number);
  return broken({
    "BR-KSA-04": Date.parse(`${issued}+03:00`) <= Date.now(),
    "BR-KSA-17": type === "388" || reason,
    "BR-KSA-56": type === "388" || changes,
    "BR-KSA-37": /^\d{4}$/.test(seller.buildingNumber),
    "BR-KSA-40": isVatNumber(seller.vatNumber),
    "BR-KSA-66": /^\d{5}$/.test(seller.postalCode),
    "BR-KSA-15": isSimplified || supplyDay,
    "BR-KSA-42": isSimplified || buyer.name,
    "BR-KSA-44": isSimplified || isVatNumber(buyer.vatNumber),
  });
}

/** Checks what was `sent` against the document in it, and its stamp and QR code against a certificate of the stand-in's. */
export function stampFaults(document, sent, certificate) {
  const { stamp, hash, seller, totals, subtotal } = document;
  const properties = document.xml
    .slice(document.xml.indexOf("<xades:SignedProperties "), document.xml.indexOf("</xades:QualifyingProperties>"))
    .trimEnd()
    .replace(" Id=", ` xmlns:xades="${NAMESPACES.xades}" Id=`)
    .replace(/<(ds:[A-Za-z0-9]+)/g, `<$1 xmlns:ds="${NAMESPACES.ds}"`);
  const riyals = (amount) => (amount / 100).toFixed(2);
  const tags = itemsIn(Buffer.from(document.qr ?? "", "base64"));
  const wanted = [
    seller.name,
    seller.vatNumber,
    document.issued,
    riyals(totals.payable),
    riyals(subtotal.vat),
    hash,
    stamp.signature,
    certificate.keyInfo,
  ];
  if (document.isSimplified) wanted.push(certificate.signature);

  return broken({
    "invalid-invoice-hash": sent.invoiceHash === hash && stamp.hash === hash,
    "invalid-uuid": sent.uuid === document.uuid,
    "invalid-signature": verify(
      "sha256",
      Buffer.from(hash, "base64"),
      certificate.key,
      Buffer.from(stamp.signature, "base64"),
    ),
    "certificate-hashing": stamp.certificateDigest === digestOfText(certificate.text),
    "certificate-issuer-name": stamp.issuer === ISSUER_NAME && stamp.serial === certificate.serial,
    "certificate-permissions":
      seller.vatNumber === certificate.name.UID && certificate.name.title[document.isSimplified ? 1 : 0] === "1",
    "signed-properties-hashing": stamp.propertiesDigest === digestOfText(properties),
    QRCODE_INVALID:
      document.qr?.length <= 700 &&
      tags.length === wanted.length &&
      tags.every(({ tag, value }, index) => tag === index + 1 && value.equals(Buffer.from(wanted[index]))),
  });
}
