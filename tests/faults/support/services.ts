import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { promisify } from "node:util";
import { CreateBucketCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { newPostgresDatabase } from "../../support/postgres";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "../../support/shop-process";

export const SESSION_SECRET = "the same long secret on every instance";
export const ENGINES = ["SQLite", "PostgreSQL"];

export const controlPostgres = (...args) => promisify(execFile)(process.env.TEST_DATABASE_CONTROL, args);

/** A folder that goes when the test ends. */
export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** The settings of a shop that does not exist yet. */
export async function emptyPlace(engine) {
  const DATABASE_URL = engine === "PostgreSQL" ? (await newPostgresDatabase()).url : undefined;
  return { DATA_DIR: testFolder(), DATABASE_URL, SESSION_SECRET };
}

/** Starts an instance for as long as the test lasts. */
export async function startInstance(environment, options?) {
  const shop = await startShop(environment, options);
  onTestFinished(() => shop.stop("SIGKILL"));
  return shop;
}

/** Lets the test itself reach a shop's database and files, through the domain. */
export async function reach(environment) {
  await closeOwnDatabase();
  await startUp(readConfig({ ...QUIET_ENVIRONMENT, ...environment, LOG_LEVEL: "silent" }));
  onTestFinished(closeOwnDatabase);
}

const closeOwnDatabase = () =>
  Promise.resolve()
    .then(closeDatabase)
    .catch(() => undefined);

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Runs SeaweedFS for one test file. It checks every request's signature. */
export function withS3() {
  const credentials = { accessKeyId: "florist", secretAccessKey: randomUUID() };
  const folder = scratchFolder();
  const s3 = {};
  let server: ReturnType<typeof spawn>;
  let endpoint: string;

  beforeAll(async () => {
    const identity = { name: "shop", actions: ["Admin", "Read", "Write", "List"] };
    const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
    writeFileSync(path.join(folder, "s3.json"), JSON.stringify({ identities: [{ ...identity, credentials: keys }] }));
    const names = ["s3", "master", "volume", "filer"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
    const ports = await freePorts(names.length);
    endpoint = `http://127.0.0.1:${ports[0]}`;
    const flags = [
      ...[`dir=${folder}`, "ip=127.0.0.1", "ip.bind=127.0.0.1", "master.telemetry=false"],
      ...["s3", `s3.config=${folder}/s3.json`, "s3.port.iceberg=0", "volume.max=100", "master.volumeSizeLimitMB=256"],
      ...names.map((name, index) => `${name}=${ports[index]}`),
    ];
    server = spawn("weed", ["server", ...flags.map((flag) => `-${flag}`)], { cwd: folder, stdio: "ignore" });
  });
  afterAll(async () => {
    await s3.stop();
    removeFolder(folder);
  });

  return Object.assign(s3, {
    /** The settings of a new, empty bucket. */
    async newBucket() {
      const client = new S3Client({ endpoint, credentials, region: "us-east-1", forcePathStyle: true });
      const Bucket = `shop-${randomUUID()}`;
      const patiently = { timeout: 120_000, interval: 500 };
      await vi.waitFor(() => client.send(new CreateBucketCommand({ Bucket })), patiently);
      await vi.waitFor(() => client.send(new PutObjectCommand({ Bucket, Key: "ready", Body: "yes" })), patiently);
      return {
        S3_BUCKET: Bucket,
        S3_ENDPOINT: endpoint,
        S3_ACCESS_KEY_ID: credentials.accessKeyId,
        S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      };
    },
    async stop() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
  });
}
