import { type Refusal, refuse } from "../shared/result";

export type IdentityProblem = "emailTaken" | "phoneTaken";

/**
 * Turns a clash on the unique email or phone into a refusal, and throws anything else again. Leaving the check to
 * the constraint keeps it true for two people who register at once.
 */
export function refuseTakenIdentity(error: unknown): Refusal<IdentityProblem> {
  const [, field] = /unique constraint.*customers[._](email|phone)/i.exec(String(error)) ?? [];
  if (!field) throw error;
  return refuse(field === "email" ? "emailTaken" : "phoneTaken", { field });
}
