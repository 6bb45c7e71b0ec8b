import { createRequire } from "node:module";
import path from "node:path";

/** The folder that holds package.json, whether this runs from source, from the build or as an installed package. */
export const packageRoot = path.dirname(createRequire(import.meta.url).resolve("baqah/package.json"));
