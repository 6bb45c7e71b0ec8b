import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Config } from "@react-router/dev/config";

/** Here and not in a Vite plugin, since the router writes its own manifest after Vite has finished. */
async function precompress(folder: string): Promise<void> {
  const texts = (await readdir(folder)).filter((name) => /\.(js|css|svg)$/.test(name));
  const compress = async (file: string): Promise<void> => {
    const plain = await readFile(file);
    await writeFile(`${file}.br`, await promisify(brotliCompress)(plain));
    await writeFile(`${file}.gz`, await promisify(gzip)(plain, { level: 9 }));
  };
  await Promise.all(texts.map((name) => compress(path.join(folder, name))));
}

export default {
  ssr: true,
  // Lazy discovery asks the server for routes on each click, and shows an error when that request fails.
  routeDiscovery: { mode: "initial" },
  future: { v8_middleware: true },
  buildEnd: ({ reactRouterConfig }) => precompress(path.join(reactRouterConfig.buildDirectory, "client/assets")),
} satisfies Config;
