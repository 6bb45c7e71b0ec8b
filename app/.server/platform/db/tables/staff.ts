import type { Generated } from "kysely";
import type { Flag, Identified, Instant } from "./columns";

export interface StaffTables {
  staff: Identified & {
    name: string;
    email: string;
    passwordHash: string;
    role: "owner" | "florist";
    suspended: Generated<Flag>;
    locale: Generated<"en" | "ar">;
  };
  /** A session; or, with no member, a link that sets up the first owner. */
  staffTokens: { hash: string; staffId: number | null; expiresAt: Instant };
}
