import type { PictureKey } from "../media/pictures";
import type { PaymentMethod } from "../shared/payment-methods";
import type { Day } from "../shared/time";

export const GENDERS = ["male", "female"] as const;
export type Gender = (typeof GENDERS)[number];

export interface Customer {
  id: number;
  name: string;
  /** An account that was opened with a code has none at first. */
  email: string | null;
  phone: string;
  dateOfBirth: Day | null;
  gender: Gender | null;
  bio: string | null;
  avatar: PictureKey | null;
  preferredPayment: PaymentMethod | null;
}

/** The first word, or two when the name is written as عبد الله or Abu Saud. */
export function firstName(name: string): string {
  return /^((عبد|أبو|ابو|أم|ام|abd|abdul|abu|umm) )?\S+/i.exec(name)?.[0] ?? name;
}
