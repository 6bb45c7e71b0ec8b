import { fail, idParam, redirectTo } from "~/.server/web/respond";
import { copyProduct } from "~/domain/catalog/write-product.server";
import type { Route } from "./+types/copy-product";

export function loader(args: Route.LoaderArgs): Response {
  return redirectTo(args, `/admin/products/${idParam(args.params.recordId)}`);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const copied = await copyProduct(idParam(args.params.recordId));
  if (!copied.ok) fail(404, "notFound");
  return redirectTo(args, `/admin/products/${copied.value}`, { toast: "admin.productCopied" });
}
