import type { ZatcaAlert } from "~/domain/messages/message";

/** Why a shop that has onboarded cannot sign. Sales go on, and their documents are signed once it can. */
export type SigningProblem =
  | "zatcaWrongEnvironment"
  | "zatcaRestored"
  | "zatcaSellerMissing"
  | "zatcaOtherVatNumber"
  | "zatcaKeyUnreadable"
  | "zatcaExpired";

export type DocumentState = "unsigned" | "waiting" | "accepted" | "warned" | "rejected" | "replaced";

/** ZATCA has yet to take these. */
export const UNREPORTED: DocumentState[] = ["unsigned", "waiting", "rejected"];

export interface ZatcaStatus {
  environment: "sandbox" | "simulation" | "production";
  /** Absent until the shop has onboarded. */
  unit?: { documents: number; expiresAt: string | undefined; problem?: SigningProblem };
  counts: Partial<Record<DocumentState, number>>;
  oldestUnreportedAt?: string;
  alerts: ZatcaAlert[];
}

export interface DocumentSummary {
  id: number;
  orderId: number;
  number: string;
  issuedAt: string;
  state: DocumentState;
  failure: "unauthorized" | "unreachable" | null;
  dueAt: string | null;
  remarks: { code: string | null; message: string }[];
}

/** What ZATCA's codes are about, for those that an owner can act on. */
const TOPICS = {
  seller: /^BR-KSA-(08|09|37|39|40|66)$|^BR-0[689]$/,
  buyer: /^BR-KSA-(10|14|42|44|63|67|81)$|^BR-(07|10|11)$/,
  late: /^BR-KSA-98$/,
  clock: /^BR-KSA-04$/,
  rate: /^BR-KSA-84$/,
  certificate: /certificate/i,
};

export function topicOf(code: string | null): keyof typeof TOPICS | "other" {
  return (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).find((topic) => TOPICS[topic].test(code ?? "")) ?? "other";
}
