import { Minus, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { CartLine as Line } from "~/domain/cart/cart";
import { isPersonalized } from "~/domain/personalization/personalization";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import { LIMITS } from "~/domain/shared/limits";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Form, HiddenFields, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { useHydrated } from "../ui/use-hydrated";
import { GoodsLine } from "./goods-list";
import { firstError, useCartForm } from "./use-cart-form";

/** Every line's typed quantity belongs to this form, so that Check out can post them all. */
export const QUANTITIES_FORM = "cart-quantities";

/** The steps and Remove are forms of their own, so Enter in the quantity can only ever update it. */
export function CartLine({ line }: { line: Localized<Line> }): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const { fetcher, refusal } = useCartForm("lineId", line.id);
  const { id: lineId, name, quantity } = line;
  const error = firstError(refusal) ?? (line.refusal && describeRefusal(t, line.refusal));
  const typed = refusal?.initialValue?.quantity;
  const shown = typeof typed === "string" ? typed : String(quantity);
  const errorId = `line-${lineId}-error`;

  const save = (value: string, flushSync = true): void => {
    if (value === shown) return;
    const fields = { intent: "quantity", lineId, quantity: value };
    void fetcher.submit(fields, { method: "post", flushSync, preventScrollReset: true });
  };

  // A quantity may have been typed and left before the scripts arrived, and they take Update away.
  const input = useRef<HTMLInputElement>(null);
  const saveEarlyTyping = useEffectEvent(() => {
    if (input.current && input.current !== document.activeElement) save(input.current.value, false);
  });
  useEffect(() => saveEarlyTyping(), []);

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
          <input type="hidden" form={QUANTITIES_FORM} name="lineId" value={lineId} />
          <input
            key={shown}
            ref={input}
            form={QUANTITIES_FORM}
            name="quantity"
            inputMode="numeric"
            autoComplete="off"
            defaultValue={shown}
            onBlur={({ currentTarget }) => save(currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              // With Update gone, Enter would press Check out.
              event.preventDefault();
              save(event.currentTarget.value);
            }}
            aria-label={t("cart.quantityOf", { name })}
            aria-invalid={refusal ? true : undefined}
            aria-describedby={error && errorId}
          />
          {stepTo(quantity + 1, t("cart.increase", { name }), <Plus size={18} />)}
        </div>
        {!isHydrated && (
          <button type="submit" form={QUANTITIES_FORM} className="text-button">
            {t("cart.update")}
            <span className="visually-hidden">: {name}</span>
          </button>
        )}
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
