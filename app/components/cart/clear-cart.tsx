import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Confirmation } from "../forms/confirmation";
import { HiddenFields } from "../ui/navigation";
import { type Goods, GoodsList } from "./goods-list";

export function ClearCart({ lines }: { lines: Goods[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow">
      <Confirmation
        question={t("cart.clearQuestion")}
        confirm={t("cart.clear")}
        action="/cart"
        back={{ to: "/cart", label: t("form.cancel") }}
      >
        <HiddenFields values={{ intent: "clear" }} />
        <GoodsList lines={lines} />
      </Confirmation>
    </div>
  );
}
