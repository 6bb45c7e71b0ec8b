/** A florist has the orders, the stock and the day's slots. An owner has everything. */
export const ROLES = ["florist", "owner"] as const;
export type Role = (typeof ROLES)[number];

export interface StaffMember {
  id: number;
  name: string;
  email: string;
  role: Role;
}

export const setUpPath = (token: string): string => `/admin/set-up/${token}`;
