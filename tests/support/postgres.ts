import { randomUUID } from "node:crypto";
import pg from "pg";

/** A PostgreSQL server on which the tests may create databases. Without it they run on SQLite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

async function onServer(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function newPostgresDatabase(template = "template1") {
  const name = `baqah_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name} template ${template} strategy file_copy`);
  return {
    name,
    url: Object.assign(new URL(POSTGRES_URL), { pathname: name }).href,
    drop: () => onServer(`drop database ${name} with (force)`),
  };
}
