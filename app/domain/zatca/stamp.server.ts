import { createHash, sign, X509Certificate } from "node:crypto";
import { AsnConvert } from "@peculiar/asn1-schema";
import { Certificate } from "@peculiar/asn1-x509";
import { instant } from "~/.server/platform/db/values";
import { plainRiyals } from "~/domain/shared/money";
import { xmlSafe } from "~/domain/shared/xml";
import type { ChainLink, Seller, TaxDocument } from "./document";
import { encodeTags } from "./qr.server";
import { riyadhTimestamp, toUbl } from "./ubl";
import { signatureExtension, signedProperties, withNamespaces } from "./xades";

export interface SigningKey {
  /** As ZATCA issued it: the certificate's Base64 text, in Base64 again. */
  token: string;
  privateKey: string;
}

export type SignedDocument = Record<"uuid" | "hash" | "qr" | "xml", string>;

/** ZATCA writes most digests as the Base64 of their hexadecimal text. */
const hexDigest = (text: string): string => btoa(createHash("sha256").update(text).digest("hex"));

/** What the first document of a chain points back to. */
export const FIRST_HASH = hexDigest("0");

export const certificateOf = (token: string): X509Certificate =>
  new X509Certificate(Buffer.from(atob(token), "base64"));

export function signDocument(
  document: TaxDocument,
  seller: Seller,
  link: ChainLink,
  { token, privateKey }: SigningKey,
): SignedDocument {
  const digest = createHash("sha256")
    .update(toUbl(document, seller, link))
    .digest();
  const hash = digest.toString("base64");
  // What is signed is the hash itself, and not SignedInfo.
  const signature = sign("sha256", digest, privateKey).toString("base64");

  const issued = certificateOf(token);
  const certificate = issued.raw.toString("base64");
  const properties = signedProperties({
    time: riyadhTimestamp(instant()),
    certificateDigest: hexDigest(certificate),
    issuer: issued.issuer.split("\n").reverse().join(", "),
    serial: BigInt(`0x${issued.serialNumber}`).toString(),
  });
  const extensions = signatureExtension({
    hash,
    signature,
    certificate,
    properties,
    propertiesDigest: hexDigest(withNamespaces(properties)),
  });

  const qr = encodeTags([
    xmlSafe(seller.name),
    seller.vatNumber,
    riyadhTimestamp(document.issuedAt),
    plainRiyals(document.total),
    plainRiyals(document.vat),
    hash,
    signature,
    issued.publicKey.export({ type: "spki", format: "der" }),
    ...(document.buyer ? [] : [Buffer.from(AsnConvert.parse(issued.raw, Certificate).signatureValue)]),
  ]);
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${toUbl(document, seller, link, { extensions, qr })}`;
  return { uuid: link.uuid, hash, qr, xml };
}
