import { once } from "node:events";
import { createServer } from "node:http";
import { plainPicture } from "./files";

/** An old shop's picture server, on loopback. `/120.jpg` is a picture of that width, and the other paths misbehave. */
export async function startPictureHost() {
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(url);
    const [, kind, rest] = /^\/(\w+)[./]?(.*)/.exec(url);
    if (kind === "to") return response.writeHead(302, { Location: decodeURIComponent(rest) }).end();
    if (kind === "gone") return response.writeHead(404).end();
    if (kind === "page") return response.end("<html>Sign in</html>");
    if (kind === "down" || (kind === "shaky" && requests.filter((one) => one === url).length < 3))
      return response.writeHead(503).end();
    if (kind !== "endless")
      return response.end(await plainPicture(Number.parseInt(kind === "shaky" ? rest : kind, 10), 100));
    const more = () => response.write(Buffer.alloc(1 << 20));
    response.on("drain", more);
    more();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    requests,
    port,
    url: (path) => `http://127.0.0.1:${port}/${path}`,
    environment: { PRIVATE_PICTURE_HOSTS: "127.0.0.1" },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
