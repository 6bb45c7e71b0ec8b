import { DomUtils, parseDocument } from "htmlparser2";

/** ZATCA's QR code: each value after its tag and its length in bytes, in Base64. No value reaches 128 bytes. */
export function encodeTags(values: (string | Buffer)[]): string {
  const tagged = values.flatMap((value, index) => [Buffer.of(index + 1, Buffer.byteLength(value)), Buffer.from(value)]);
  return Buffer.concat(tagged).toString("base64");
}

/** The code that ZATCA put in a document when it cleared it. */
export function qrOfCleared(xml: string): string | undefined {
  const references = DomUtils.getElementsByTagName(
    "cac:AdditionalDocumentReference",
    parseDocument(xml, { xmlMode: true }),
  );
  const textIn = (reference: (typeof references)[number], name: string): string =>
    DomUtils.textContent(DomUtils.getElementsByTagName(name, reference)).trim();
  const qr = references.find((reference) => textIn(reference, "cbc:ID") === "QR");
  return qr && textIn(qr, "cbc:EmbeddedDocumentBinaryObject");
}
