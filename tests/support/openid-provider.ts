import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { exportJWK, generateKeyPair, SignJWT } from "jose";

const [CLIENT_ID, CLIENT_SECRET] = ["baqah.apps.example", "google-test-secret"];

/** A Google account that the shop has never seen. */
export function googleAccount(values = {}) {
  const sub = randomUUID();
  return { sub, email: `${sub.slice(0, 8)}@gmail.example`, email_verified: true, name: "Lama Fahad", ...values };
}

function isProperRequest(query) {
  return (
    query.client_id === CLIENT_ID &&
    query.response_type === "code" &&
    new URL(query.redirect_uri).pathname === "/auth/google/callback" &&
    query.scope === "openid email profile" &&
    query.code_challenge_method === "S256" &&
    Boolean(query.state && query.nonce && query.code_challenge)
  );
}

function isProperExchange(form, { redirect_uri, code_challenge }) {
  return (
    form.grant_type === "authorization_code" &&
    form.redirect_uri === redirect_uri &&
    createHash("sha256").update(String(form.code_verifier)).digest("base64url") === code_challenge
  );
}

/**
 * Stands in for Google. `account` is who signs in, and may override any claim. Set `fault` to `"down"` or to
 * `"wrongKey"`. It answers as `localhost`, which to a browser is another site than the shop's `127.0.0.1`.
 */
export async function startOpenIdProvider() {
  const [keys, otherKeys] = [await generateKeyPair("RS256"), await generateKeyPair("RS256")];
  const grants = new Map();

  const signedToken = ({ nonce, account }) => {
    const iat = Math.floor(Date.now() / 1000);
    return new SignJWT({ iss: issuer, aud: CLIENT_ID, iat, exp: iat + 3600, nonce, ...account })
      .setProtectedHeader({ alg: "RS256", kid: "current" })
      .sign((provider.fault === "wrongKey" ? otherKeys : keys).privateKey);
  };

  const endpoints = {
    "/.well-known/openid-configuration": () => [
      200,
      {
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        jwks_uri: `${issuer}/keys`,
        id_token_signing_alg_values_supported: ["RS256"],
      },
    ],
    "/keys": async () => [200, { keys: [{ ...(await exportJWK(keys.publicKey)), kid: "current", alg: "RS256" }] }],
    "/authorize": (query) => {
      if (!isProperRequest(query)) return [400, { error: "invalid_request" }];
      const code = randomUUID();
      grants.set(code, { ...query, account: provider.account });
      const back = (answer) => `${query.redirect_uri}?${new URLSearchParams({ state: query.state, ...answer })}`;
      const links = `<a href="${back({ code })}">Continue</a> <a href="${back({ error: "access_denied" })}">Cancel</a>`;
      return [200, `<!doctype html><title>Google</title><link rel="icon" href="data:,">${links}`];
    },
    "/token": async (_query, form) => {
      if (form.client_id !== CLIENT_ID || form.client_secret !== CLIENT_SECRET)
        return [401, { error: "invalid_client" }];
      const grant = grants.get(form.code);
      grants.delete(form.code);
      if (!grant || !isProperExchange(form, grant)) return [400, { error: "invalid_grant" }];
      return [200, { access_token: randomUUID(), token_type: "Bearer", id_token: await signedToken(grant) }];
    },
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const endpoint = provider.fault === "down" ? () => [503, {}] : (endpoints[pathname] ?? (() => [404, {}]));
    const [status, body] = await endpoint(Object.fromEntries(searchParams), form);
    const isPage = typeof body === "string";
    response.writeHead(status, { "Content-Type": isPage ? "text/html" : "application/json" });
    response.end(isPage ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://localhost:${server.address().port}`;

  const provider = {
    environment: { GOOGLE_ISSUER: issuer, GOOGLE_CLIENT_ID: CLIENT_ID, GOOGLE_CLIENT_SECRET: CLIENT_SECRET },
    account: googleAccount(),
    fault: undefined,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return provider;
}
