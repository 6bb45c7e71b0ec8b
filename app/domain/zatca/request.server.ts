import { generateKeyPairSync, sign } from "node:crypto";
import { Attributes, CertificationRequest, CertificationRequestInfo } from "@peculiar/asn1-csr";
import { AsnConvert, OctetString } from "@peculiar/asn1-schema";
import {
  AlgorithmIdentifier,
  Attribute,
  AttributeTypeAndValue,
  AttributeValue,
  DirectoryString,
  Extension,
  Extensions,
  GeneralName,
  id_ce_subjectAltName,
  Name,
  RelativeDistinguishedName,
  SubjectAlternativeName,
  SubjectPublicKeyInfo,
} from "@peculiar/asn1-x509";
import type { ZatcaEnvironment } from "~/.server/platform/adapters/fatoora";
import type { Seller } from "./document";

const OIDS = {
  country: "2.5.4.6",
  unit: "2.5.4.11",
  organization: "2.5.4.10",
  commonName: "2.5.4.3",
  surname: "2.5.4.4",
  userId: "0.9.2342.19200300.100.1.1",
  title: "2.5.4.12",
  address: "2.5.4.26",
  category: "2.5.4.15",
};
const TEMPLATE_NAME = "1.3.6.1.4.1.311.20.2";
const EXTENSION_REQUEST = "1.2.840.113549.1.9.14";
const ECDSA_WITH_SHA256 = "1.2.840.10045.4.3.2";

const TEMPLATES: Record<ZatcaEnvironment, string> = {
  sandbox: "TSTZATCA-Code-Signing",
  simulation: "PREZATCA-Code-Signing",
  production: "ZATCA-Code-Signing",
};
const STANDARD_AND_SIMPLIFIED = "1100";
/** X.509's limit for an organization's name. */
const LONGEST_NAME = 64;

function nameOf(parts: Partial<Record<keyof typeof OIDS, string>>): Name {
  const attributes = Object.entries(parts).map(([part, text]) => {
    const value = new AttributeValue(part === "country" ? { printableString: text } : { utf8String: text });
    return new RelativeDistinguishedName([new AttributeTypeAndValue({ type: OIDS[part as keyof typeof OIDS], value })]);
  });
  return new Name(attributes);
}

const extension = (extnID: string, value: object): Extension =>
  new Extension({ extnID, extnValue: new OctetString(AsnConvert.serialize(value)) });

/** A new key, and the request for its certificate as ZATCA takes it: a whole PEM file, in Base64. */
export function newCertificateRequest(
  seller: Seller,
  serial: string,
  environment: ZatcaEnvironment,
): { privateKey: string; csr: string } {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "secp256k1" });
  const directoryName = nameOf({
    surname: `1-Baqah|2-Shop|3-${serial}`,
    userId: seller.vatNumber,
    title: STANDARD_AND_SIMPLIFIED,
    address: `${seller.buildingNumber} ${seller.postalCode}`,
    category: "Flowers and gifts",
  });
  const extensions = new Extensions([
    extension(TEMPLATE_NAME, new DirectoryString({ utf8String: TEMPLATES[environment] })),
    extension(id_ce_subjectAltName, new SubjectAlternativeName([new GeneralName({ directoryName })])),
  ]);
  const certificationRequestInfo = new CertificationRequestInfo({
    subject: nameOf({
      country: "SA",
      unit: seller.groupTin ?? "Online shop",
      organization: [...seller.name].slice(0, LONGEST_NAME).join(""),
      commonName: `Baqah-${serial}`,
    }),
    subjectPKInfo: AsnConvert.parse(publicKey.export({ type: "spki", format: "der" }), SubjectPublicKeyInfo),
    attributes: new Attributes([
      new Attribute({ type: EXTENSION_REQUEST, values: [AsnConvert.serialize(extensions)] }),
    ]),
  });
  const request = new CertificationRequest({
    certificationRequestInfo,
    signatureAlgorithm: new AlgorithmIdentifier({ algorithm: ECDSA_WITH_SHA256 }),
    signature: new Uint8Array(sign("sha256", Buffer.from(AsnConvert.serialize(certificationRequestInfo)), privateKey))
      .buffer,
  });
  const lines = Buffer.from(AsnConvert.serialize(request))
    .toString("base64")
    .replace(/.{1,64}/g, "$&\n");
  const csr = btoa(`-----BEGIN CERTIFICATE REQUEST-----\n${lines}-----END CERTIFICATE REQUEST-----\n`);
  return { privateKey: String(privateKey.export({ type: "pkcs8", format: "pem" })), csr };
}
