import { type Halalas, plainRiyals } from "~/domain/shared/money";
import type { Invoice } from "./invoice";

interface QrFields {
  sellerName: string;
  vatNumber: string;
  issuedAt: string;
  total: Halalas;
  vat: Halalas;
}

/** ZATCA's Phase 1 code: tags 1 to 5, each with its length in UTF-8 bytes and its value, in Base64. */
export function encodeZatca({ sellerName, vatNumber, issuedAt, total, vat }: QrFields): string {
  const values = [sellerName, vatNumber, issuedAt.replace(/\.\d+Z$/, "Z"), plainRiyals(total), plainRiyals(vat)];
  const tagged = values.flatMap((value, index) => [Buffer.of(index + 1, Buffer.byteLength(value)), Buffer.from(value)]);
  return Buffer.concat(tagged).toString("base64");
}

/** What a document's QR code holds. A receipt has none. */
export function zatcaTextOf({ seller: { name, vatNumber }, issuedAt, total, vat }: Invoice): string | undefined {
  return vatNumber === null ? undefined : encodeZatca({ sellerName: name.ar, vatNumber, issuedAt, total, vat });
}
