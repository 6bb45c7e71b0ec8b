import { parse, serialize } from "cookie";
import { type Cookie, createCookie } from "react-router";
import { config } from "~/.server/platform/config";

const WEEK_SECONDS = 7 * 24 * 60 * 60;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

interface PreferenceCookie {
  name: string;
  read(header: string | null | undefined): string | undefined;
  write(value: string): string;
}

const shared = (): { path: string; sameSite: "lax"; secure: boolean } => ({
  path: "/",
  sameSite: "lax",
  secure: config().ORIGIN?.protocol === "https:",
});

/** Holds a plain value that is no secret, and is checked wherever it is read. */
function preferenceCookie(name: string, maxAge = YEAR_SECONDS): PreferenceCookie {
  return {
    name,
    read: (header) => parse(header ?? "")[name],
    write: (value) => serialize(name, value, { ...shared(), maxAge }),
  };
}

export const languageCookie = preferenceCookie("i18nextLng");
export const cityCookie = preferenceCookie("city");
export const dayCookie = preferenceCookie("day");
/** The same for everyone who follows one advert, so it tells nobody apart. */
export const campaignCookie = preferenceCookie("campaign", WEEK_SECONDS);
/** The id of the reminder whose link was followed. It means something only to that reminder's customer. */
export const reminderCookie = preferenceCookie("reminder", WEEK_SECONDS);

/** A request with one of these is never answered from the page cache. */
export const PERSONAL_COOKIES = { session: "session", toast: "toast", draft: "draft" };

/** Apart from a customer's in every way, so that one phone can be signed in as both. */
export const STAFF_COOKIE = "staff";

export function signedCookie(name: string, maxAge: number): Cookie {
  return createCookie(name, { ...shared(), httpOnly: true, maxAge, secrets: [config().SESSION_SECRET] });
}
