import type { Generated } from "kysely";
import type { Flag, Identified, Instant, Json } from "./columns";

export interface StaffTables {
  staff: Identified & {
    name: string;
    email: string;
    passwordHash: string;
    role: "owner" | "florist" | "driver";
    /** With commas between them. Empty for every branch. */
    branchIds: Generated<string>;
    suspended: Generated<Flag>;
    locale: Generated<"en" | "ar">;
  };
  /** The name is copied, so that an entry outlives its author. It is null for the command line. */
  auditLog: Identified & { at: Instant; staffName: string | null; area: string; entry: Json };
  /** A session; or, with no member, a link that sets up the first owner. */
  staffTokens: { hash: string; staffId: number | null; expiresAt: Instant };
}
