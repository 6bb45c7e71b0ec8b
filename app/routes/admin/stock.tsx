import type { ReactNode } from "react";
import { type FormReply, readForm } from "~/.server/http/forms";
import { localized } from "~/.server/http/i18n";
import { countParam, pathAndQuery, queryOf, stayOn } from "~/.server/http/respond";
import { type StockList, StockPage } from "~/components/admin/stock-page";
import { stockCountSchema } from "~/domain/catalog/schemas";
import { countStock } from "~/domain/catalog/stock.server";
import { productStore } from "~/domain/editing/product-store.server";
import type { Route } from "./+types/stock";

export async function loader(args: Route.LoaderArgs): Promise<StockList> {
  const { rows, ...paging } = await productStore.page(countParam(args, "page") ?? 1, queryOf(args).get("q") ?? "");
  const products = rows.map(({ id, nameEn: en, nameAr: ar, sku, picture, stock, hidden }) => ({
    ...{ id, sku, picture, stock },
    name: localized(args, { en, ar }),
    isHidden: hidden === 1,
  }));
  return { products, paging };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, stockCountSchema);
  if (!form.ok) return form.reply;
  const { productId, stock = null, stockShown = null } = form.value;
  const counted = await countStock(productId, stock, stockShown);
  if (!counted.ok) return form.refuse(counted);
  return stayOn(args, `${pathAndQuery(args.request)}#product-${productId}`, { toast: "admin.saved" });
}

export default function StockRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <StockPage {...loaderData} lastResult={actionData} />;
}
