const LONGEST_DETAIL = 200;

/** Emails, links, phones and codes, any of which a provider may quote back. */
const PRIVATE = /\S*(@|:\/\/|\d{6}|[\w-]{32})\S*/g;

/** Why a provider did not take a message. Sending a `refused` one again would get the same answer. */
export class SendFailure extends Error {
  constructor(
    readonly reason: "refused" | "unreachable",
    detail: string,
  ) {
    super(
      detail
        .replace(PRIVATE, "…")
        .replace(/\p{Cc}+/gu, " ")
        .slice(0, LONGEST_DETAIL),
    );
  }
}
