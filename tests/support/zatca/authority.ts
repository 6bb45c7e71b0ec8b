import { createPublicKey, generateKeyPairSync, randomBytes, sign, verify } from "node:crypto";
import { demand } from "../gateways/stand-in";
import { item, itemsIn, oid, sequence, TAGS } from "./der";

/** Object identifiers, as their bytes. */
const NAMES = {
  "550406": "C",
  "55040b": "OU",
  "55040a": "O",
  "550403": "CN",
  "550404": "SN",
  "0992268993f22c640101": "UID",
  "55040c": "title",
  "55041a": "address",
  "55040f": "category",
};
const [TEMPLATE, ALT_NAME, ECDSA_SHA256] = ["2b0601040182371402", "551d11", "2a8648ce3d040302"];

const AUTHORITY = generateKeyPairSync("ec", { namedCurve: "prime256v1" });
const part = (id, text) => item(TAGS.set, sequence(oid(id), item(TAGS.utf8, text)));
const ISSUER = sequence(
  part("0992268993f22c640119", "local"),
  part("0992268993f22c640119", "gov"),
  part("550403", "STAND-IN-CA"),
);
/** The same, as a signature must name it. */
export const ISSUER_NAME = "CN=STAND-IN-CA, DC=gov, DC=local";

function readName(name) {
  const parts = name.children().map((set) => {
    const [id, text] = set.children()[0].children();
    const key = NAMES[id.value.toString("hex")];
    demand(text.tag === (key === "C" ? TAGS.printable : TAGS.utf8), `Invalid-CSR: ${key} is of the wrong string type`);
    return [key, text.value.toString()];
  });
  return Object.fromEntries(parts);
}

/** Checks a certificate request, and returns who it is for. */
export function readRequest(csr, template) {
  const pem = /^-----BEGIN CERTIFICATE REQUEST-----\n([\w+/=\n]+)-----END CERTIFICATE REQUEST-----\n?$/.exec(atob(csr));
  demand(pem, "Invalid-CSR: not a PEM file in Base64");
  const [info, algorithm, signature] = itemsIn(Buffer.from(pem[1], "base64"))[0].children();
  const [, subject, keyInfo, attributes] = info.children();
  const key = createPublicKey({ key: keyInfo.whole, format: "der", type: "spki" });
  demand(key.asymmetricKeyDetails.namedCurve === "secp256k1", "Invalid-CSR: the curve must be secp256k1");
  demand(algorithm.children()[0].value.toString("hex") === ECDSA_SHA256, "Invalid-CSR: wrong algorithm");
  demand(verify("sha256", info.whole, key, signature.value.subarray(1)), "Invalid-CSR: wrong signature");

  const listed = attributes.children()[0].children()[1].children()[0].children();
  const extension = (id) =>
    listed
      .map((one) => one.children())
      .find(([own]) => own.value.toString("hex") === id)
      ?.at(-1)
      .children()[0];
  demand(extension(TEMPLATE)?.value.toString() === template, "Invalid-CSR: the template is another environment's");
  const name = { ...readName(subject), ...readName(extension(ALT_NAME).children()[0].children()[0]) };
  const wanted = {
    C: /^SA$/,
    OU: name.UID?.[10] === "1" ? /^\d{10}$/ : /./,
    O: /./,
    CN: /./,
    SN: /^1-[^|]+\|2-[^|]+\|3-[^|]+$/,
    UID: /^3\d{13}3$/,
    title: /^(0100|1000|1100)$/,
    address: /./,
    category: /./,
  };
  for (const [field, shape] of Object.entries(wanted)) demand(shape.test(name[field] ?? ""), `Invalid-CSR: ${field}`);
  return { name, key, subject: subject.whole, keyInfo: keyInfo.whole };
}

export function issueCertificate(request, days) {
  const time = (ms) => item(TAGS.time, new Date(ms).toISOString().replace(/^20|[-:T]|\.\d+/g, ""));
  const serial = Buffer.concat([Buffer.of(0x11), randomBytes(18)]);
  const algorithm = sequence(oid(ECDSA_SHA256));
  const expires = Date.now() + days * 86_400_000;
  const validity = sequence(time(Date.now()), time(expires));
  const body = sequence(
    item(0xa0, item(TAGS.integer, [2])),
    item(TAGS.integer, serial),
    algorithm,
    ISSUER,
    validity,
    request.subject,
    request.keyInfo,
  );
  const signature = sign("sha256", body, AUTHORITY.privateKey);
  const text = sequence(body, algorithm, item(TAGS.bits, [0], signature)).toString("base64");
  return { ...request, text, signature, expires, serial: BigInt(`0x${serial.toString("hex")}`).toString() };
}
