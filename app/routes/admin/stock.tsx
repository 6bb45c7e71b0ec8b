import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { countParam, pathAndQuery, queryOf, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { type StockList, StockPage } from "~/components/admin/stock-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { branchCounts } from "~/domain/catalog/branch-stock.server";
import { variantTitle } from "~/domain/catalog/product";
import { stockCountSchema, stockFieldsOf, stockListSchema } from "~/domain/catalog/schemas";
import { countStock, countStocks } from "~/domain/catalog/stock.server";
import { variantsOf } from "~/domain/catalog/variants.server";
import { listBranches } from "~/domain/delivery/places.server";
import { parseId } from "~/domain/shared/ids";
import { refuse } from "~/domain/shared/result";
import { may } from "~/domain/staff/staff";
import { withStockAudit } from "~/domain/workflows/editing/audited.server";
import { searchAllProducts } from "~/domain/workflows/editing/product-store.server";
import type { Route } from "./+types/stock";

export const handle: PageHandle<StockList> = { typedForm: ({ variants }) => variants.length > 0 && "stock" };

export async function loader(args: Route.LoaderArgs): Promise<StockList> {
  const { rows, ...paging } = await searchAllProducts(countParam(args, "page") ?? 1, queryOf(args).get("q") ?? "");
  const byBranch = await branchCounts(rows.flatMap((product) => product.variants.map(({ id }) => id)));
  const variants = rows.flatMap((product) =>
    product.variants.map((variant) => ({
      id: variant.id,
      sku: variant.sku,
      picture: variant.picture ?? product.picture,
      stock: variant.stock,
      isByBranch: byBranch.some(({ variantId }) => variantId === variant.id),
      name: localized(
        args,
        variantTitle({ en: product.nameEn, ar: product.nameAr }, { en: variant.nameEn, ar: variant.nameAr }),
      ),
      isHidden: product.hidden === 1 || variant.hidden === 1,
      isCategoryHidden: product.isCategoryHidden,
    })),
  );
  return { variants, paging, offersBranches: may(currentStaff(args), "manage") && (await listBranches()).length > 1 };
}

async function countOne(args: Route.ActionArgs, fields: FormData): Promise<FormReply | undefined> {
  const form = parseForm(args, fields, stockCountSchema);
  if (!form.ok) return form.reply;
  const { productId, stock = null, stockShown = null } = form.value;
  const [usual] = await variantsOf([productId]);
  if (!usual) return form.refuse(refuse("notFound"));
  const counted = await withStockAudit(currentStaff(args), [usual.id], () =>
    countStock(usual.id, stock, fields.has("stockShown") ? stockShown : undefined),
  );
  return counted.ok ? undefined : form.refuse(counted);
}

async function countListed(args: Route.ActionArgs, fields: FormData): Promise<FormReply | undefined> {
  const variantIds = fields.getAll("listed").flatMap((digits) => parseId(String(digits)) ?? []);
  const form = parseForm(args, fields, stockListSchema(variantIds));
  if (!form.ok) return form.reply;
  const counts = variantIds.map((variantId) => {
    const { stock, shown } = stockFieldsOf(variantId);
    return { variantId, stock: form.value[stock] ?? null, shown: form.value[shown] ?? null };
  });
  const counted = await withStockAudit(currentStaff(args), variantIds, () => countStocks(counts));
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
