export const ROLES = ["florist", "owner", "driver"] as const;
export type Role = (typeof ROLES)[number];

/** Each thing that staff may be allowed to do, and the roles that may do it. */
const PERMISSIONS = {
  /** The board, and entering, changing and assigning orders. */
  orders: ["florist", "owner"],
  /** Stock counts and the day's slots. */
  stock: ["florist", "owner"],
  overbook: ["owner"],
  discount: ["owner"],
  refund: ["owner"],
  /** Sales, VAT and the audit log. */
  reports: ["owner"],
  /** Customers and their messages. */
  customers: ["owner"],
  /** The catalogue, the settings and the staff. */
  manage: ["owner"],
  /** Work with every branch's orders, whichever branches are ticked. */
  everyBranch: ["owner"],
  /** A run of their own. */
  deliver: ["driver", "owner"],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export interface StaffMember {
  id: number;
  name: string;
  email: string;
  role: Role;
  /** The branches that they are tied to. With none, they work for all. */
  branchIds: number[];
}

export const may = ({ role }: Pick<StaffMember, "role">, permission: Permission): boolean =>
  PERMISSIONS[permission].some((allowed) => allowed === role);

/** Undefined for someone who works for every branch. */
export function ownBranches(member: Pick<StaffMember, "role" | "branchIds">): number[] | undefined {
  return may(member, "everyBranch") || member.branchIds.length === 0 ? undefined : member.branchIds;
}

/** An order with no branch is everyone's. */
export function worksFor(
  member: Pick<StaffMember, "role" | "branchIds">,
  branchId: number | null | undefined,
): boolean {
  return branchId == null || (ownBranches(member)?.includes(branchId) ?? true);
}

export const readBranchIds = (stored: string): number[] => (stored ? stored.split(",").map(Number) : []);

export const homePathOf = (member: Pick<StaffMember, "role">): string =>
  may(member, "orders") ? "/admin" : "/admin/run";

export const setUpPath = (token: string): string => `/admin/set-up/${token}`;
