import { sendFile } from "~/.server/web/send-file";
import { findProposal } from "~/domain/orders/proposals.server";
import { openUpload } from "~/domain/uploads/uploads.server";
import type { Route } from "./+types/proposal-photo";

export async function loader({ request, params }: Route.LoaderArgs): Promise<Response> {
  const proposal = await findProposal(params.token);
  return sendFile(request, proposal && (await openUpload(proposal.customerId, proposal.photoId, "thumbnail")));
}
