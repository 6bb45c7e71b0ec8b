import { Minus, Pencil, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { CartLine as Line } from "~/domain/cart/cart";
import { LIMITS } from "~/domain/limits";
import { isPersonalized } from "~/domain/personalization/personalization";
import type { Localized } from "~/domain/text/locale";
import { describeRefusal } from "~/i18n/problems";
import { useTranslation } from "~/i18n/use-translation";
import { Form, HiddenFields, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { GoodsLine } from "./goods-list";
import { firstError, useCartForm } from "./use-cart-form";

/** Each control is a form of its own, so Enter in the quantity can only ever update it. */
export function CartLine({ line }: { line: Localized<Line> }): ReactNode {
  const { t } = useTranslation();
  const { fetcher, refusal } = useCartForm("lineId", line.id);
  const { id: lineId, name, quantity } = line;
  const error = firstError(refusal) ?? (line.refusal && describeRefusal(t, line.refusal));
  const typed = fetcher.state === "idle" ? refusal?.initialValue?.quantity : undefined;
  const shown = typeof typed === "string" ? typed : String(quantity);
  const errorId = `line-${lineId}-error`;

  const stepTo = (target: number, label: string, icon: ReactNode): ReactNode => (
    <Form fetcher={fetcher} preventScrollReset>
      <HiddenFields values={{ intent: "quantity", lineId, quantity: target }} />
      <button
        type="submit"
        className="icon-button"
        aria-label={label}
        disabled={target < 1 || target > LIMITS.quantity}
      >
        {icon}
      </button>
    </Form>
  );

  return (
    <GoodsLine line={line}>
      {line.isOnSale && (
        <Link className="text-button line-link" to={`/cart/${lineId}`}>
          <Pencil size={16} />
          {t(line.addons.length > 0 || isPersonalized(line.personalization) ? "cart.editLine" : "cart.personalize")}
          <span className="visually-hidden">: {name}</span>
        </Link>
      )}
      <div className="cart-controls">
        <div className="stepper">
          {stepTo(quantity - 1, t("cart.decrease", { name }), <Minus size={18} />)}
          <Form id={`line-${lineId}`} fetcher={fetcher} preventScrollReset>
            <HiddenFields values={{ intent: "quantity", lineId }} />
            <input
              key={shown}
              name="quantity"
              inputMode="numeric"
              defaultValue={shown}
              onBlur={({ currentTarget: { value, form } }) =>
                value !== shown && void fetcher.submit(form, { flushSync: true, preventScrollReset: true })
              }
              aria-label={t("cart.quantityOf", { name })}
              aria-invalid={refusal ? true : undefined}
              aria-describedby={error && errorId}
            />
          </Form>
          {stepTo(quantity + 1, t("cart.increase", { name }), <Plus size={18} />)}
        </div>
        <button type="submit" form={`line-${lineId}`} className="text-button">
          {t("cart.update")}
          <span className="visually-hidden">: {name}</span>
        </button>
        <Form className="cart-remove" fetcher={fetcher} preventScrollReset>
          <HiddenFields values={{ intent: "remove", lineId }} />
          <button type="submit" className="icon-button" aria-label={t("cart.remove", { name })}>
            <Trash2 size={20} />
          </button>
        </Form>
      </div>
      {error && (
        <div id={errorId} className="cart-problem">
          <Notice tone="problem">{error}</Notice>
        </div>
      )}
    </GoodsLine>
  );
}
