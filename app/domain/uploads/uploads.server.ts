import type { Readable } from "node:stream";
import type { Selectable } from "kysely";
import { type ByteRange, fileStore } from "~/.server/platform/adapters/files";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { isSecret } from "../shared/secrets.server";

export type UploadRow = Selectable<Tables["uploads"]>;
export type UploadPart = "file" | "thumbnail";

export interface PrivateFile {
  contentType: string;
  size: number;
  read(range?: ByteRange): Promise<Readable>;
}

export const uploadFolder = (id: string): string => `uploads/${id}`;
export const uploadKey = (id: string, part: UploadPart): string => `${uploadFolder(id)}/${part}`;

export async function findUpload(customerId: number, id: string): Promise<UploadRow | undefined> {
  if (!isSecret(id)) return undefined;
  return db()
    .selectFrom("uploads")
    .selectAll()
    .where("id", "=", id)
    .where("customerId", "=", customerId)
    .executeTakeFirst();
}

/** Opens one of a customer's own files. */
export async function openUpload(customerId: number, id: string, part: UploadPart): Promise<PrivateFile | undefined> {
  return open(await findUpload(customerId, id), part);
}

/** For staff, who may open what is on an order but not what is still in a cart. */
export async function openOrderedUpload(id: string, part: UploadPart): Promise<PrivateFile | undefined> {
  if (!isSecret(id)) return undefined;
  const ordered = db()
    .selectFrom("uploads")
    .selectAll()
    .where((upload) => {
      const lines = upload
        .selectFrom("orderLines")
        .select("id")
        .where((line) => line("videoId", "=", id).or("cardPictureId", "=", id));
      return upload("isOrdered", "=", 1).or(upload.exists(lines));
    });
  return open(await ordered.where("id", "=", id).executeTakeFirst(), part);
}

async function open(upload: UploadRow | undefined, part: UploadPart): Promise<PrivateFile | undefined> {
  const key = upload && uploadKey(upload.id, part);
  const size = key && (await fileStore().size(key));
  if (!upload || !key || !size) return undefined;
  return {
    contentType: part === "file" ? upload.contentType : "image/jpeg",
    size,
    read: (range) => fileStore().read(key, range),
  };
}

/** Marks files as part of an order, which takes them out of the quota and the sweep. */
export async function keepForOrder(ids: (string | undefined)[]): Promise<void> {
  const present = ids.filter((id) => id !== undefined);
  if (present.length > 0) await db().updateTable("uploads").set({ isOrdered: 1 }).where("id", "in", present).execute();
}

/** Leaves a file that has been replaced to the sweep. */
export async function releaseFromOrder(id: string | null): Promise<void> {
  if (id) await db().updateTable("uploads").set({ isOrdered: 0 }).where("id", "=", id).execute();
}
