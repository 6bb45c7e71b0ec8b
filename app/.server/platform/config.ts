import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { singleton } from "./singleton";
import { findConflict } from "./variables/conflicts";
import { type Environment, environmentSchema } from "./variables/schema";

export class ConfigError extends Error {}

export type Config = Environment & { SESSION_SECRET: string };

export const [config, setConfig] = singleton<Config>("configuration");

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  // Compose files and dashboards pass an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ""));
  const parsed = environmentSchema.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new ConfigError(`${String(issue?.path[0])} ${issue?.message}`);
  }
  const conflict = findConflict(parsed.data);
  if (conflict) throw new ConfigError(conflict);
  const { DATA_DIR, SESSION_SECRET } = parsed.data;
  try {
    mkdirSync(DATA_DIR, { recursive: true });
    accessSync(DATA_DIR, constants.W_OK);
    return { ...parsed.data, SESSION_SECRET: SESSION_SECRET ?? storedSecret(DATA_DIR) };
  } catch (error) {
    throw new ConfigError(`DATA_DIR must be a folder the shop can write to (${String(error)})`);
  }
}

function storedSecret(folder: string): string {
  const file = path.join(folder, "session-secret");
  if (!existsSync(file)) {
    // Linking a finished file is atomic and never overwrites, so processes that start together agree.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8").trim();
}
