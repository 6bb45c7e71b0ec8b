import type { ReactNode } from "react";
import { withShown } from "~/.server/web/edits";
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

export const handle: PageHandle = { i18n: ["checkout", "gifts"], typedForm: "line" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

interface ShownLine {
  name: string;

  options: LineOptions;
  values: LineFormValues;
}

async function lineAt(args: Route.LoaderArgs): Promise<ShownLine> {
  const lineId = idParam(args.params.lineId);
  const line = found((await cartLines(currentCustomer(args).id)).find(({ id }) => id === lineId));
  const product = found(await findProduct(line.productId), "productNotFound");
  const options = await lineOptions(args, product);
  const unchosen = options.addonGroups.flatMap(({ addons }) => addons.map(({ id }) => ({ addonId: id, quantity: 0 })));
  const values = lineFormValues({
    ...line,
    personalization: toChoice(line.personalization),
    addons: [...unchosen, ...line.addons],
  });
  return { name: localized(args, product.name), options, values };
}

export async function loader(args: Route.LoaderArgs): Promise<ShownLine> {
  const line = await lineAt(args);
  return { ...line, values: withShown(line.values) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const lineId = idParam(args.params.lineId);
  const form = await readLineForm(args, {
    record: `cart line ${customer.id} ${lineId}`,
    load: async () => (await lineAt(args)).values,
    async describe(name, value) {
      if (name === "variantId")
        return (await lineAt(args)).options.variants.find(({ id }) => id === Number(value))?.name;
      if (name === "cardDesignId")
        return (await lineAt(args)).options.designs.find(({ id }) => id === Number(value))?.name;
      // A file has no name to quote.
      return name.endsWith("Id") ? "" : undefined;
    },
  });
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
