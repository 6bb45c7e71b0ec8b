export interface Fact {
  label: string;
  value: string;
  /** For phones, emails and account numbers, which read left to right in Arabic too. */
  isLatin?: boolean;
}

/** An email's content. Both its HTML and its plain text are rendered from this. */
export interface EmailBody {
  subject: string;
  paragraphs: string[];
  /** Something that a visitor wrote. */
  quote?: string;
  action: { label: string; url: string };
  /** How to stop a promotional message. */
  stop?: { label: string; url: string };
  facts?: Fact[];
  /** Amounts, of which the last is the total. */
  bill?: Fact[];
  replyTo?: string;
}

export function plainText(body: EmailBody, footer: string[]): string {
  const { subject, paragraphs, quote, action, stop, facts = [], bill = [] } = body;
  const listed = (rows: Fact[]): string => rows.map(({ label, value }) => `${label}: ${value}`).join("\n");
  return [
    subject,
    ...paragraphs,
    quote,
    `${action.label}:\n${action.url}`,
    listed(facts),
    listed(bill),
    stop && `${stop.label}:\n${stop.url}`,
    footer.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
