/** No link's tag can be this, since `campaignTag` drops its first character. */
export const REMINDER_CAMPAIGN = "@reminder";

/** A link's `utm_campaign`, or else its `utm_source`, in lower case. */
export function campaignTag(typed: string): string {
  const words = typed.toLowerCase().match(/[\p{L}\p{N}_.-]+/gu) ?? [];
  return [...words.join("-")].slice(0, 40).join("");
}
