import type { Generated } from "kysely";
import type { Identified, Instant, Json } from "./columns";

export interface ZatcaTables {
  /** The shop as ZATCA knows it, with one chain of documents. Its row is locked to add to that chain. */
  zatcaUnits: Identified & {
    environment: "sandbox" | "simulation" | "production";
    serial: string;
    vatNumber: string;
    /** `restored` came from a backup, so its chain may have gone on elsewhere. */
    state: "onboarding" | "active" | "restored" | "retired";
    lastCounter: Generated<number>;
    lastHash: string;
  };
  /** A unit signs with its latest production one. A compliance one is kept only until that is issued. */
  zatcaCertificates: Identified & {
    unitId: number;
    kind: "compliance" | "production";
    requestId: string;
    token: string;
    /** The private key and ZATCA's secret, encrypted. */
    secrets: string;
    expiresAt: Instant;
  };
  /** A row is also its own entry in the outbox. What is signed never changes: a correction is a new row. */
  zatcaDocuments: Identified & {
    orderId: number;
    number: string;
    issuedAt: Instant;
    contents: Json;
    state: "unsigned" | "waiting" | "accepted" | "warned" | "rejected" | "replaced";
    // These eight are null until it is signed.
    unitId: number | null;
    certificateId: number | null;
    counter: number | null;
    seller: Json | null;
    uuid: string | null;
    hash: string | null;
    qr: string | null;
    xml: string | null;
    /** A company's document, as ZATCA stamped it. */
    clearedXml: string | null;
    /** ZATCA's warnings and errors. */
    remarks: Json | null;
    dueAt: Instant | null;
    tries: Generated<number>;
    failure: "unauthorized" | "unreachable" | null;
  };
}
