import { escapeXml } from "~/domain/shared/xml";
import { SIGNATURE_ID, SIGNATURE_METHOD } from "./ubl";

// The signature's XML. It looks like XML-DSig, but ZATCA computes its values in a way of its own: see `stamp.server.ts`.

const DS = 'xmlns:ds="http://www.w3.org/2000/09/xmldsig#"';
const XADES = 'xmlns:xades="http://uri.etsi.org/01903/v1.3.2#"';
const SHA256 = '<ds:DigestMethod Algorithm="http://www.w3.org/2001/04/xmlenc#sha256"/>';
const C14N = 'Algorithm="http://www.w3.org/2006/12/xml-c14n11"';
const UBL = "urn:oasis:names:specification:ubl";

const UNSIGNED_PARTS = ["ext:UBLExtensions", "cac:Signature", "cac:AdditionalDocumentReference[cbc:ID='QR']"];

/** ZATCA hashes this element's literal text. It is indented as in ZATCA's samples, since no other is known to pass. */
export function signedProperties(values: Record<"time" | "certificateDigest" | "issuer" | "serial", string>): string {
  const lines: [depth: number, text: string][] = [
    [1, "<xades:SignedSignatureProperties>"],
    [2, `<xades:SigningTime>${values.time}</xades:SigningTime>`],
    [2, "<xades:SigningCertificate>"],
    [3, "<xades:Cert>"],
    [4, "<xades:CertDigest>"],
    [5, SHA256],
    [5, `<ds:DigestValue>${values.certificateDigest}</ds:DigestValue>`],
    [4, "</xades:CertDigest>"],
    [4, "<xades:IssuerSerial>"],
    [5, `<ds:X509IssuerName>${escapeXml(values.issuer)}</ds:X509IssuerName>`],
    [5, `<ds:X509SerialNumber>${values.serial}</ds:X509SerialNumber>`],
    [4, "</xades:IssuerSerial>"],
    [3, "</xades:Cert>"],
    [2, "</xades:SigningCertificate>"],
    [1, "</xades:SignedSignatureProperties>"],
    [0, "</xades:SignedProperties>"],
  ];
  const indented = lines.map(([depth, text]) => " ".repeat(32 + 4 * depth) + text);
  return ['<xades:SignedProperties Id="xadesSignedProperties">', ...indented].join("\n");
}

/** The same, as it is hashed: with its namespaces declared on each element that needs one. */
export function withNamespaces(properties: string): string {
  return properties.replace("<xades:SignedProperties", `$& ${XADES}`).replace(/<ds:\w+/g, `$& ${DS}`);
}

export function signatureExtension(
  values: Record<"hash" | "signature" | "certificate" | "properties" | "propertiesDigest", string>,
): string {
  const transforms = UNSIGNED_PARTS.map(
    (part) =>
      `<ds:Transform Algorithm="http://www.w3.org/TR/1999/REC-xpath-19991116"><ds:XPath>not(//ancestor-or-self::${part})</ds:XPath></ds:Transform>`,
  );
  return `<ext:UBLExtensions><ext:UBLExtension>
<ext:ExtensionURI>${SIGNATURE_METHOD}</ext:ExtensionURI>
<ext:ExtensionContent>
<sig:UBLDocumentSignatures xmlns:sig="${UBL}:schema:xsd:CommonSignatureComponents-2" xmlns:sac="${UBL}:schema:xsd:SignatureAggregateComponents-2" xmlns:sbc="${UBL}:schema:xsd:SignatureBasicComponents-2">
<sac:SignatureInformation>
<cbc:ID>${UBL}:signature:1</cbc:ID>
<sbc:ReferencedSignatureID>${SIGNATURE_ID}</sbc:ReferencedSignatureID>
<ds:Signature ${DS} Id="signature">
<ds:SignedInfo>
<ds:CanonicalizationMethod ${C14N}/>
<ds:SignatureMethod Algorithm="http://www.w3.org/2001/04/xmldsig-more#ecdsa-sha256"/>
<ds:Reference Id="invoiceSignedData" URI="">
<ds:Transforms>${transforms.join("")}<ds:Transform ${C14N}/></ds:Transforms>
${SHA256}<ds:DigestValue>${values.hash}</ds:DigestValue>
</ds:Reference>
<ds:Reference Type="http://www.w3.org/2000/09/xmldsig#SignatureProperties" URI="#xadesSignedProperties">
${SHA256}<ds:DigestValue>${values.propertiesDigest}</ds:DigestValue>
</ds:Reference>
</ds:SignedInfo>
<ds:SignatureValue>${values.signature}</ds:SignatureValue>
<ds:KeyInfo><ds:X509Data><ds:X509Certificate>${values.certificate}</ds:X509Certificate></ds:X509Data></ds:KeyInfo>
<ds:Object><xades:QualifyingProperties ${XADES} Target="signature">
${values.properties}
</xades:QualifyingProperties></ds:Object>
</ds:Signature>
</sac:SignatureInformation>
</sig:UBLDocumentSignatures>
</ext:ExtensionContent>
</ext:UBLExtension></ext:UBLExtensions>`;
}
