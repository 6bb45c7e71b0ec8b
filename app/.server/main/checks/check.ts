export interface CheckOptions {
  /** A mobile number to send one SMS to. */
  sms?: string;
  /** An address to send one email to. */
  email?: string;
}

/** One outside service, as `baqah check` tries it. */
export interface Check {
  service: string;
  isSetUp: boolean;
  /** Says what works. It throws what does not. */
  run(options: CheckOptions): Promise<string>;
  /** What to look at when it fails. */
  fix: string;
}

export const CHECK_TIME_LIMIT_MS = 15_000;
