import { z } from "zod";
import { sendFile } from "~/.server/web/send-file";
import { refuse } from "~/domain/shared/result";
import { openUpload, type UploadPart } from "~/domain/uploads/uploads.server";
import { type Endpoint, privateCall } from "../wire/endpoint";
import { found, Refused } from "../wire/failure";
import { text } from "../wire/fields";
import { failureResponse } from "../wire/responses.server";

function fileCall(part: UploadPart, path: string, summary: string, mediaTypes: string[]): Endpoint {
  return privateCall({
    method: "GET",
    path,
    summary,
    params: z.object({ id: text(z.string(), "As in the URL that an item gives.") }),
    headers: z.object({ Range: text(z.string().optional(), "One range of bytes, such as `bytes=0-1023`.") }),
    answer: { mediaTypes, takesRanges: true },
    refusals: [416],
    async handle({ args, customer, params }) {
      const sent = await sendFile(args.request, found(await openUpload(customer.id, params.id, part)));
      if (sent.status !== 416) return sent;
      const refused = failureResponse(args, new Refused(refuse("rangePastEnd")));
      refused.headers.set("Content-Range", sent.headers.get("Content-Range") ?? "");
      return refused;
    },
  });
}

export const fileCalls = {
  getFile: fileCall("file", "/files/:id", "A video or a card picture that the customer sent, or their order's photo", [
    "video/*",
    "image/jpeg",
  ]),
  getThumbnail: fileCall("thumbnail", "/files/:id/thumbnail", "Its thumbnail", ["image/jpeg"]),
};
