import { randomUUID } from "node:crypto";
import { fileStore } from "~/.server/platform/adapters/files";
import { ConfigError, config } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { fingerprint } from "~/domain/shared/secrets.server";

export const MARKER_FOLDER = "shop";

async function storedValue(name: string): Promise<string | undefined> {
  return (await db().selectFrom("deployment").select("value").where("name", "=", name).executeTakeFirst())?.value;
}

/**
 * A database names one file, which only its own file store has. So an instance that shares the database but not the
 * uploads, or has lost its volume, is stopped here and not found out later by shoppers.
 */
export async function checkFileStore(): Promise<void> {
  if (!(await storedValue("marker"))) {
    // The file comes first, so that whichever of several new instances wins, its marker is there for the others.
    const value = `${MARKER_FOLDER}/${randomUUID()}`;
    await fileStore().write(value, Buffer.from("Ties these uploads to their database.\n"));
    await transaction(() =>
      db()
        .insertInto("deployment")
        .values({ name: "marker", value })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }
  const marker = String(await storedValue("marker"));
  if ((await fileStore().size(marker)) !== undefined) return;
  const variable = config().S3_BUCKET ? "S3_BUCKET" : "DATA_DIR";
  throw new ConfigError(
    `${variable} does not hold this database's uploads (${marker} is missing). ` +
      "Instances that share a database must share S3_BUCKET and SESSION_SECRET; see docs/deploy.md",
  );
}

/** Changing the secret is allowed, so a difference cannot be refused. It may also be one instance out of step. */
export async function checkSessionSecret(): Promise<void> {
  const value = fingerprint(config().SESSION_SECRET).slice(0, 8);
  const last = await storedValue("secret");
  if (last === value) return;
  if (last) logger.warn("SESSION_SECRET differs from the last start's. Every instance must have the same one.");
  await transaction(() =>
    db()
      .insertInto("deployment")
      .values({ name: "secret", value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
      .execute(),
  );
}
