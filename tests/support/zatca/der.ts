// Just enough ASN.1 to read a certificate request and write a certificate, so that the stand-in shares no library with the shop.

/** Splits bytes into their tagged items. A QR code's tags are laid out in the same way. */
export function itemsIn(bytes) {
  const items = [];
  for (let start = 0; start < bytes.length; ) {
    const extra = bytes[start + 1] > 127 ? bytes[start + 1] - 128 : 0;
    const length = extra ? bytes.readUIntBE(start + 2, extra) : bytes[start + 1];
    const end = start + 2 + extra + length;
    const value = bytes.subarray(end - length, end);
    items.push({ tag: bytes[start], value, whole: bytes.subarray(start, end), children: () => itemsIn(value) });
    start = end;
  }
  return items;
}

export function item(tag, ...parts) {
  const value = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = value;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), value]);
}

export const TAGS = { integer: 2, bits: 3, oid: 6, utf8: 12, printable: 19, time: 23, sequence: 48, set: 49 };
export const sequence = (...parts) => item(TAGS.sequence, ...parts);
export const oid = (hex) => item(TAGS.oid, Buffer.from(hex, "hex"));
