import { type Halalas, plainRiyals } from "~/domain/shared/money";
import { encodeTags } from "~/domain/zatca/qr.server";
import type { Invoice } from "./invoice";

interface QrFields {
  sellerName: string;
  vatNumber: string;
  issuedAt: string;
  total: Halalas;
  vat: Halalas;
}

/** ZATCA's Phase 1 code: the first five tags. */
export function encodeZatca({ sellerName, vatNumber, issuedAt, total, vat }: QrFields): string {
  return encodeTags([sellerName, vatNumber, issuedAt.replace(/\.\d+Z$/, "Z"), plainRiyals(total), plainRiyals(vat)]);
}

/** What a document's QR code holds, unless it is signed. A receipt has none. */
export function zatcaTextOf({ seller: { name, vatNumber }, issuedAt, total, vat }: Invoice): string | undefined {
  return vatNumber === null ? undefined : encodeZatca({ sellerName: name.ar, vatNumber, issuedAt, total, vat });
}
