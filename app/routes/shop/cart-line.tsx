import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { LineForm, type LineOptions } from "~/components/personalization/line-form";
import { Link } from "~/components/ui/navigation";
import { cartLines } from "~/domain/cart/cart.server";
import type { LineFormValues } from "~/domain/cart/schemas";
import { editLine } from "~/domain/cart/write-line.server";
import { findProduct } from "~/domain/catalog/products.server";
import { toChoice } from "~/domain/personalization/personalization";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/cart-line";
import { lineFormValues, lineOptions, readLineForm } from "./line-form.server";

export const handle: PageHandle = { i18n: ["checkout", "gifts"] };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ name: string; price: number; options: LineOptions; values: LineFormValues }> {
  const lineId = idParam(args.params.lineId);
  const line = found((await cartLines(currentCustomer(args).id)).find(({ id }) => id === lineId));
  const product = found(await findProduct(line.productId), "productNotFound");
  return {
    name: localized(args, product.name),
    price: product.price,
    options: await lineOptions(args, product),
    values: lineFormValues({ ...line, personalization: toChoice(line.personalization) }),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const lineId = idParam(args.params.lineId);
  const form = await readLineForm(args);
  if (!form.ok) return form.reply;
  const edited = await editLine(customer.id, lineId, form.value);
  return edited.ok ? redirectTo(args, "/cart", { toast: "personalize.saved" }) : form.refuse(edited);
}

export default function CartLineRoute({ loaderData: { name, ...line }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={name}>
        <Link className="text-button" to="/cart">
          {t("personalize.backToCart")}
        </Link>
      </PrivateHeading>
      <LineForm {...line} submitLabel={t("form.save")} lastResult={actionData} />
    </div>
  );
}
