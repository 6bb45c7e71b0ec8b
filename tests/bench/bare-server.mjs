import { createServer } from "node:http";

// Sends one page's compressed bytes, with the fewest headers that a browser could read them by.
process.once("message", ({ body, headers }) => {
  const bytes = Buffer.from(body, "base64");
  const head = { ...headers, "Content-Length": bytes.length };
  const server = createServer((_request, response) => response.writeHead(200, head).end(bytes));
  server.listen(0, "127.0.0.1", () => process.send(server.address().port));
});
