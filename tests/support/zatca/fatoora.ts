import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { demand, Rejection } from "../gateways/stand-in";
import { issueCertificate, readRequest } from "./authority";
import { readDocument } from "./read-document";
import { amountFaults, contentFaults, stampFaults } from "./rules";

const TEMPLATES = {
  sandbox: "TSTZATCA-Code-Signing",
  simulation: "PREZATCA-Code-Signing",
  production: "ZATCA-Code-Signing",
};
/** What the stand-in puts in a cleared document in place of the seller's own code. */
export const CLEARED_QR = btoa("Cleared by the stand-in");

const remarks = (codes) => codes.map((code) => ({ code, message: `The document breaks ${code}` }));
/** ZATCA's answer about a document. */
export const verdict = (errors, warnings = []) => ({
  validationResults: {
    status: errors.length > 0 ? "ERROR" : warnings.length > 0 ? "WARNING" : "PASS",
    errorMessages: remarks(errors),
    warningMessages: remarks(warnings),
  },
});

/** ZATCA's e-invoicing service on loopback. It checks all that it is sent with code of its own. */
export async function startFatoora(environment = "production") {
  const fresh = () => ({
    otps: new Set(),
    logins: new Map(),
    documents: new Map(),
    calls: [],
    upsets: [],
    certificateDays: 5 * 365,
    clears: true,
    asksForSamplesOnRenewal: false,
  });
  const state = fresh();

  function issue(kind, request, replaces?) {
    const login = {
      ...issueCertificate(request, state.certificateDays),
      kind,
      replaces,
      passed: new Set(),
      id: randomInt(1e12),
      secret: randomBytes(24).toString("base64"),
    };
    state.logins.set(btoa(login.text), login);
    if (kind === "production" && replaces) replaces.isRevoked = true;
    return {
      requestID: login.id,
      dispositionMessage: "ISSUED",
      binarySecurityToken: btoa(login.text),
      secret: login.secret,
    };
  }

  function loginOf({ authorization = "" }, kind) {
    const [token, secret] = atob(authorization.replace("Basic ", "")).split(":");
    const login = state.logins.get(token);
    demand(
      login?.kind === kind && login.secret === secret && !login.isRevoked && login.expires > Date.now(),
      "Unauthorized",
      401,
    );
    return login;
  }

  function requestIn(headers, { csr }) {
    demand(headers.otp, "Missing-OTP: OTP is required field");
    demand(state.otps.delete(headers.otp), "Invalid-OTP: The provided OTP is invalid");
    return readRequest(csr, TEMPLATES[environment]);
  }

  function judge(body, login) {
    const document = readDocument(Buffer.from(body.invoice, "base64").toString());
    // A document that was signed before a renewal is sent with the new certificate's login.
    const signer = state.logins.get(btoa(document.stamp.certificate));
    const { errors, warnings } = amountFaults(document);
    errors.push(...contentFaults(document));
    if (signer?.kind === login.kind && signer.name.UID === login.name.UID)
      errors.push(...stampFaults(document, body, signer));
    else errors.push("invalid-certificate");
    if (document.isSimplified && Date.parse(`${document.issued}+03:00`) < Date.now() - 86_400_000)
      warnings.push("BR-KSA-98");
    return { document, errors, warnings };
  }

  const answerTo = ({ errors, warnings }, more = {}) => [
    errors.length > 0 ? 400 : warnings.length > 0 ? 202 : 200,
    { ...verdict(errors, warnings), ...more },
  ];

  function take(headers, body, isClearance) {
    const judged = judge(body, loginOf(headers, "production"));
    const { document, errors } = judged;
    demand(headers["clearance-status"] === (isClearance ? "1" : "0"), "Clearance-Status is wrong");
    if (isClearance && !state.clears) return [303, { message: "Clearance is deactivated. Use reporting instead" }];
    if (isClearance ? document.isSimplified : !document.isSimplified && state.clears)
      errors.push("invalid-invoice-type");
    if (errors.length > 0) return answerTo(judged);

    const cleared = isClearance
      ? {
          clearanceStatus: "CLEARED",
          clearedInvoice: Buffer.from(document.xml.replace(document.qr, CLEARED_QR)).toString("base64"),
        }
      : { reportingStatus: "REPORTED" };
    if (state.documents.has(document.hash))
      return isClearance
        ? [208, { ...verdict([]), ...cleared }]
        : [409, { ...verdict([null]), reportingStatus: "NOT_REPORTED" }];
    state.documents.set(document.hash, document);
    return answerTo(judged, cleared);
  }

  const routes = {
    "POST /compliance": (headers, body) => [200, issue("compliance", requestIn(headers, body))],
    "POST /compliance/invoices"(headers, body) {
      const login = loginOf(headers, "compliance");
      const judged = judge(body, login);
      const step = `${judged.document.isSimplified}-${judged.document.type}`;
      if (login.passed.has(step)) return [406, verdict(["Submitted before"])];
      if (judged.errors.length === 0) login.passed.add(step);
      return answerTo(judged);
    },
    "POST /production/csids"(headers, body) {
      const login = loginOf(headers, "compliance");
      demand(body.compliance_request_id === String(login.id), "Invalid-ComplianceRequestId: not this certificate's");
      demand(
        login.passed.size === (login.name.title === "1100" ? 6 : 3),
        "Missing-ComplianceSteps: samples are missing",
      );
      return [200, issue("production", login, login.replaces)];
    },
    "PATCH /production/csids"(headers, body) {
      const login = loginOf(headers, "production");
      const request = requestIn(headers, body);
      return state.asksForSamplesOnRenewal
        ? [428, { value: issue("compliance", request, login) }]
        : [200, issue("production", request, login)];
    },
    "POST /invoices/reporting/single": (headers, body) => take(headers, body, false),
    "POST /invoices/clearance/single": (headers, body) => take(headers, body, true),
  };

  function answer({ line, headers, body }) {
    try {
      demand(headers["accept-version"] === "V2", "This Version is not supported or not provided in the header", 406);
      demand(routes[line], "Not Found", 404);
      return routes[line](headers, body);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      const [code, message] = error.message.split(": ");
      return [error.status, error.status === 401 ? "" : { errors: [{ code, message }] }];
    }
  }

  const server = createServer(async (request, response) => {
    const sent = await text(request).catch(() => undefined);
    if (sent === undefined) return;
    const call = { line: `${request.method} ${request.url}`, headers: request.headers, body: JSON.parse(sent) };
    state.calls.push(call);
    const upset = state.upsets.find(({ pattern, times }) => times > 0 && pattern.test(call.line));
    if (upset) upset.times--;
    if (upset?.takesEffect) answer(call);
    const [status, body] = upset ? [upset.status, upset.body ?? ""] : answer(call);
    if (!status) return response.destroy();
    response
      .writeHead(status, { Location: "/elsewhere", ...upset?.headers })
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return Object.assign(state, {
    environment: { ZATCA_ENVIRONMENT: environment, ZATCA_URL: `http://127.0.0.1:${server.address().port}` },
    /** As the owner would get from the portal. It works once. */
    newOtp() {
      const otp = String(randomInt(100_000, 999_999));
      state.otps.add(otp);
      return otp;
    },
    taken: () => [...state.documents.values()],
    callsTo: (pattern) => state.calls.filter(({ line }) => pattern.test(line)),
    /** Answers the next matching call with `status`, `body` and `headers`, or with no status drops it, even if it `takesEffect`. */
    upset: (pattern, how = {}) => state.upsets.push({ pattern, times: 1, ...how }),
    reset: () => void Object.assign(state, fresh()),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  });
}
