import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  NotFound,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from "@aws-sdk/client-s3";
import type { Config } from "../config";
import { withPeriodicGc } from "../memory";
import type { FileStore } from "./files";

const CONNECT_MS = 5000;
/** A download is as slow as the phone that it streams to, so it is silence that is limited, not its length. */
const SILENCE_MS = 60_000;
/** Each video being watched holds one. */
const MOST_CONNECTIONS = 256;

export function s3Store(
  Bucket: string,
  { S3_ENDPOINT, S3_FORCE_PATH_STYLE, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }: Config,
  region: string,
): FileStore {
  // The notice is about future versions of the SDK, and ours is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const agent = { maxSockets: MOST_CONNECTIONS };
  const client = new S3Client({
    endpoint: S3_ENDPOINT,
    region,
    // With no keys, the SDK looks for a role of the machine's own.
    credentials:
      S3_ACCESS_KEY_ID && S3_SECRET_ACCESS_KEY
        ? { accessKeyId: S3_ACCESS_KEY_ID, secretAccessKey: S3_SECRET_ACCESS_KEY }
        : undefined,
    // Services other than Amazon's often have neither a host for each bucket nor its newer checksums.
    forcePathStyle: S3_FORCE_PATH_STYLE ?? S3_ENDPOINT !== undefined,
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: CONNECT_MS, socketTimeout: SILENCE_MS, httpAgent: agent, httpsAgent: agent },
  });

  async function* list(folder: string): AsyncGenerator<string> {
    for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix: `${folder}/` })) {
      yield* Contents.flatMap(({ Key }) => (Key && !Key.endsWith("/") ? Key : []));
    }
  }

  return {
    list,
    async write(Key, content) {
      if (Buffer.isBuffer(content))
        return void (await client.send(new PutObjectCommand({ Bucket, Key, Body: content })));
      // One request, so nothing is held in memory and a broken upload leaves no parts behind.
      const Body = withPeriodicGc();
      const unreadable = new AbortController();
      pipeline(content.open(), Body).catch((error: unknown) => unreadable.abort(error));
      const put = new PutObjectCommand({ Bucket, Key, Body, ContentLength: content.size });
      await client.send(put, { abortSignal: unreadable.signal }).finally(() => Body.destroy());
    },
    size: (Key) =>
      client.send(new HeadObjectCommand({ Bucket, Key })).then(
        ({ ContentLength }) => ContentLength,
        (error: unknown) => (error instanceof NotFound ? undefined : Promise.reject(error)),
      ),
    async read(Key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      return (await client.send(new GetObjectCommand({ Bucket, Key, Range }))).Body as Readable;
    },
    async removeFolder(folder) {
      // One by one, since deleting in bulk needs a checksum that services disagree on. A folder holds few files.
      for await (const Key of list(folder)) await client.send(new DeleteObjectCommand({ Bucket, Key }));
    },
  };
}
