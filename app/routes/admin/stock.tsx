import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { countParam, pathAndQuery, queryOf, stayOn } from "~/.server/web/respond";
import { type StockList, StockPage } from "~/components/admin/stock-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { stockCountSchema, stockFieldsOf, stockListSchema } from "~/domain/catalog/schemas";
import { countStock, countStocks } from "~/domain/catalog/stock.server";
import { parseId } from "~/domain/shared/ids";
import { productStore } from "~/domain/workflows/editing/product-store.server";
import type { Route } from "./+types/stock";

export const handle: PageHandle<StockList> = { typedForm: ({ products }) => products.length > 0 && "stock" };

export async function loader(args: Route.LoaderArgs): Promise<StockList> {
  const { rows, ...paging } = await productStore.page(countParam(args, "page") ?? 1, queryOf(args).get("q") ?? "");
  const products = rows.map(({ id, nameEn: en, nameAr: ar, sku, picture, stock, hidden, isCategoryHidden }) => ({
    id,
    sku,
    picture,
    stock,
    name: localized(args, { en, ar }),
    isHidden: hidden === 1,
    isCategoryHidden,
  }));
  return { products, paging };
}

async function countOne(args: Route.ActionArgs, fields: FormData): Promise<FormReply | undefined> {
  const form = parseForm(args, fields, stockCountSchema);
  if (!form.ok) return form.reply;
  const { productId, stock = null, stockShown = null } = form.value;
  const counted = await countStock(productId, stock, fields.has("stockShown") ? stockShown : undefined);
  return counted.ok ? undefined : form.refuse(counted);
}

async function countListed(args: Route.ActionArgs, fields: FormData): Promise<FormReply | undefined> {
  const productIds = fields.getAll("listed").flatMap((digits) => parseId(String(digits)) ?? []);
  const form = parseForm(args, fields, stockListSchema(productIds));
  if (!form.ok) return form.reply;
  const counts = productIds.map((productId) => {
    const { stock, shown } = stockFieldsOf(productId);
    return { productId, stock: form.value[stock] ?? null, shown: form.value[shown] ?? null };
  });
  const counted = await countStocks(counts);
  return counted.ok ? undefined : form.refuse(counted);
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { fields } = await readBody(args);
  const refused = await (fields.has("listed") ? countListed : countOne)(args, fields);
  return refused ?? stayOn(args, pathAndQuery(args.request), { toast: "admin.saved" });
}

export default function StockRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <StockPage {...loaderData} lastResult={actionData} />;
}
