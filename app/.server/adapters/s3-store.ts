import { Readable } from "node:stream";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  NotFound,
  paginateListObjectsV2,
  S3Client,
} from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import type { Config } from "../config";
import { reclaiming } from "../reclaim";
import type { FileStore } from "./files";

const CONNECT_MS = 5000;
/** A download is as slow as the phone that it streams to, so it is silence that is limited, not its length. */
const SILENCE_MS = 60_000;
/** Each video being watched holds one. */
const MOST_CONNECTIONS = 256;

export function s3Store(
  Bucket: string,
  { S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }: Config,
): FileStore {
  const agent = { maxSockets: MOST_CONNECTIONS };
  const client = new S3Client({
    endpoint: S3_ENDPOINT,
    region: S3_REGION,
    // With no keys, the SDK looks for a role of the machine's own.
    credentials:
      S3_ACCESS_KEY_ID && S3_SECRET_ACCESS_KEY
        ? { accessKeyId: S3_ACCESS_KEY_ID, secretAccessKey: S3_SECRET_ACCESS_KEY }
        : undefined,
    // Services other than Amazon's often have neither a host for each bucket nor its newer checksums.
    forcePathStyle: S3_ENDPOINT !== undefined,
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
      const Body = Buffer.isBuffer(content)
        ? content
        : Readable.from(content.compose(reclaiming()), { objectMode: false });
      // One 5 MB part at a time. The object appears only once its last part is in.
      await new Upload({ client, params: { Bucket, Key, Body }, queueSize: 1 }).done();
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
