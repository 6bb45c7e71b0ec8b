import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** Thrown by a route to answer with an error. */
export class Rejection extends Error {
  constructor(
    readonly status,
    message,
  ) {
    super(message);
  }
}

export function demand(condition, message, status = 400) {
  if (!condition) throw new Rejection(status, message);
}

export const isWebUrl = (value) => /^https?:\/\/\S+$/.test(value);

const page = (title, choices) => `<!doctype html><html lang="en"><title>${title}</title><link rel="icon" href="data:,">
  <main><h1>${title}</h1><form method="post">${choices.map((name) => `<button name="choice" value="${name}">${name}</button>`).join("")}</form></main>`;

/**
 * A gateway on loopback. `routes` are its API, by `METHOD /path/:id`. Its hosted page has a button for each of
 * `choices`, which returns where the shopper goes next.
 */
export async function startStandIn({ title, authorization, routes, choices, errorBody }) {
  let upsets = [];
  const calls = [];

  function run(method, path, body) {
    for (const [route, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${route.replace(":id", "([\\w-]+)")}$`).exec(`${method} ${path}`);
      if (match) return handle(body, match[1]);
    }
    throw new Rejection(404, "No such route");
  }

  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const path = request.url.split("?")[0];
    const sent = await text(request);
    const send = (status, body) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));

    const hosted = /^\/hosted\/(.+)$/.exec(path);
    if (hosted && method === "GET") {
      return response.writeHead(200, { "Content-Type": "text/html" }).end(page(title, Object.keys(choices)));
    }
    try {
      if (hosted) {
        return response.writeHead(303, { Location: choices[new URLSearchParams(sent).get("choice")](hosted[1]) }).end();
      }
      const call = { line: `${method} ${path}`, body: sent ? JSON.parse(sent) : undefined };
      calls.push(call);
      const upset = upsets.find(({ pattern, times }) => times > 0 && pattern.test(call.line));
      if (upset) upset.times--;
      demand(!upset?.status, "Upset by the test", upset?.status);
      demand(headers.authorization === authorization, "Wrong credentials", 401);
      demand(!sent || headers["content-type"] === "application/json", "The body must be JSON");
      if ((await upset?.before?.()) === "silence") return;
      const answer = structuredClone(run(method, path, call.body));
      if ((await upset?.after?.()) === "silence") return;
      send(200, upset?.answer ?? answer);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      send(error.status, errorBody(error));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    callsTo: (pattern = /./) => calls.filter(({ line }) => pattern.test(line)),
    /**
     * Upsets the next matching calls: with an error `status`, another `answer`, or a function that runs `before` or
     * `after` the call takes effect. One that returns "silence" leaves the call unanswered.
     */
    upset: (pattern, how) => upsets.push({ pattern, times: 1, ...how }),
    reset() {
      upsets = [];
      calls.length = 0;
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
