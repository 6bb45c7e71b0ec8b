import { LRUCache } from "lru-cache";
import * as openid from "openid-client";
import { config } from "../config";
import { logger } from "../logger";

const TIME_LIMIT_SECONDS = 10;
const DISCOVERY_MS = 60 * 60 * 1000;

/** What ties Google's answer to the browser that asked for it. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

export function hasGoogle(): boolean {
  return config().GOOGLE_CLIENT_ID !== undefined;
}

// Asked for on first use, so that the shop starts while Google is away. A failure is not kept.
const providers = new LRUCache<string, openid.Configuration>({ max: 1, ttl: DISCOVERY_MS, fetchMethod: discover });

function discover(issuer: string): Promise<openid.Configuration> {
  const { GOOGLE_CLIENT_ID = "", GOOGLE_CLIENT_SECRET } = config();
  const url = new URL(issuer);
  return openid.discovery(url, GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET, undefined, {
    timeout: TIME_LIMIT_SECONDS,
    // The first checks each token's signature, which the library would otherwise leave to TLS.
    execute: [openid.enableNonRepudiationChecks, ...(url.protocol === "http:" ? [openid.allowInsecureRequests] : [])],
  });
}

/** Where to send the browser, and what to keep until it returns. Undefined when Google cannot be reached. */
export function beginAuthorization(redirectUri: string): Promise<{ url: string; challenge: Challenge } | undefined> {
  return withProvider(async (provider) => {
    const [state, nonce, verifier] = [openid.randomState(), openid.randomNonce(), openid.randomPKCECodeVerifier()];
    const { href } = openid.buildAuthorizationUrl(provider, {
      redirect_uri: redirectUri,
      scope: "openid email profile",
      prompt: "select_account",
      state,
      nonce,
      code_challenge: await openid.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    return { url: href, challenge: { state, nonce, verifier } };
  });
}

/** The checked claims behind the URL that the browser returned to. Undefined when anything about it is wrong. */
export function finishAuthorization(returnedTo: URL, challenge: Challenge): Promise<openid.IDToken | undefined> {
  return withProvider(async (provider) => {
    const tokens = await openid.authorizationCodeGrant(provider, returnedTo, {
      expectedState: challenge.state,
      expectedNonce: challenge.nonce,
      pkceCodeVerifier: challenge.verifier,
    });
    return tokens.claims();
  });
}

/** Redeems a code that cannot exist. Google refuses that as a bad grant only once it has accepted the client's secret. */
export async function probeGoogle(redirectUri: string): Promise<void> {
  const provider = await discover(config().GOOGLE_ISSUER);
  const grant = { code: "check", redirect_uri: redirectUri, code_verifier: openid.randomPKCECodeVerifier() };
  await openid.genericGrantRequest(provider, "authorization_code", grant).catch((error: unknown) => {
    if (!(error instanceof openid.ResponseBodyError)) throw error;
    if (error.error !== "invalid_grant") throw new Error(error.error);
  });
}

async function withProvider<T>(step: (provider: openid.Configuration) => Promise<T>): Promise<T | undefined> {
  try {
    return await step(await providers.forceFetch(config().GOOGLE_ISSUER));
  } catch (error) {
    // Not the error itself, which carries the code and the token's claims.
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    const reason = error instanceof openid.ResponseBodyError ? error.error : String(cause);
    logger.warn({ reason }, "Signing in with Google failed");
    return undefined;
  }
}
