import type { Request } from "express";
import { isbot } from "isbot";
import { LRUCache } from "lru-cache";
import { LOCALES } from "~/i18n/locale";

const ENCODINGS = ["br", "gzip", "identity"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Browsers send few different values, and reading one anew takes longer than sending a cached page. */
function memoizeByHeader<Answer extends string | boolean>(
  header: string,
  read: (request: Request) => Answer,
): (request: Request) => Answer {
  const answers = new LRUCache<string, Answer>({ max: 200 });
  return (request) => {
    const value = String(request.headers[header]);
    let answer = answers.get(value);
    if (answer === undefined) {
      answer = read(request);
      answers.set(value, answer);
    }
    return answer;
  };
}

export const acceptedEncoding = memoizeByHeader(
  "accept-encoding",
  (request) => ENCODINGS.find((encoding) => request.acceptsEncodings(encoding)) ?? "identity",
);

export const acceptsArabicFirst = memoizeByHeader(
  "accept-language",
  (request) => request.acceptsLanguages(...LOCALES) === "ar",
);

export const isCrawler = memoizeByHeader("user-agent", (request) => isbot(request.get("User-Agent")));
