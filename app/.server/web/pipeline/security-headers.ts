import type { RequestHandler } from "express";

const HEADERS = Object.entries({
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(self), microphone=(self), geolocation=(self), payment=()",
  // With `no-referrer` a form would post `Origin: null`, and map tile servers would refuse us.
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
});

/** For every answer. Pages add their Content Security Policy when they are rendered. */
export const securityHeaders: RequestHandler = (request, response, next) => {
  for (const [name, value] of HEADERS) response.setHeader(name, value);
  if (request.protocol === "https") response.setHeader("Strict-Transport-Security", "max-age=31536000");
  next();
};
