import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { readForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { countParam, pathAndQuery, queryOf, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import type { OffersData } from "~/components/admin/offers-page";
import { OffersPage } from "~/components/admin/offers-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { findProducts, summarizePrices } from "~/domain/catalog/products.server";
import { saleSchema } from "~/domain/catalog/sale-form";
import { setSale } from "~/domain/catalog/set-sale.server";
import { parseId } from "~/domain/shared/ids";
import { dayOf } from "~/domain/shared/time";
import { audit } from "~/domain/staff/audit.server";
import { everyChoice } from "~/domain/workflows/editing/choices.server";
import { searchAllProducts } from "~/domain/workflows/editing/product-store.server";
import { ROWS_PER_PAGE } from "~/domain/workflows/editing/store.server";
import type { Route } from "./+types/offers";

export const handle: PageHandle = { typedForm: "sale" };

export async function loader(args: Route.LoaderArgs): Promise<OffersData> {
  const { rows, ...paging } = await searchAllProducts(countParam(args, "page") ?? 1, queryOf(args).get("q") ?? "");
  const now = new Date();
  const products = rows.map(({ id, nameEn: en, nameAr: ar, variants }) => {
    const shown = variants.filter(({ hidden }) => !hidden);
    const sale = shown.find(
      ({ salePrice, saleEnds }) => salePrice !== null && (saleEnds === null || saleEnds >= dayOf(now)),
    );
    return {
      id,
      name: { en, ar },
      ...summarizePrices(shown, now),
      saleStarts: sale?.saleStarts,
      saleEnds: sale?.saleEnds,
    };
  });
  return localized(args, { products, paging, categories: await everyChoice("categories") });
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, saleSchema);
  if (!form.ok) return form.reply;
  const { intent, target, ticked = [], percent, saleStarts = null, saleEnds = null } = form.value;
  const productIds = [ticked]
    .flat()
    .flatMap((digits) => parseId(digits) ?? [])
    .slice(0, ROWS_PER_PAGE);
  const changed = await setSale(
    target === "everything" ? target : target === "ticked" ? { productIds } : { categoryId: target },
    intent === "start" && percent ? { percent, saleStarts, saleEnds } : null,
  );
  const subject =
    target === "everything"
      ? undefined
      : target === "ticked"
        ? (await findProducts(productIds)).map(({ name }) => name.en).join(", ")
        : (await everyChoice("categories")).find(({ id }) => id === target)?.name.en;
  if (changed.ok)
    await audit(currentStaff(args), "prices", {
      action: intent === "start" ? "saleStarted" : "saleEnded",
      path: "/admin/offers",
      subject,
      changes: intent === "start" ? [{ field: "reduction", from: "", to: `${percent}%` }] : [],
    });
  return changed.ok
    ? stayOn(args, pathAndQuery(args.request), { toast: `admin.offers.done.${intent}` })
    : form.refuse(changed);
}

export default function Offers({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <OffersPage {...loaderData} lastResult={actionData} />;
}
