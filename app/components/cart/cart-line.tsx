import { Minus, Pencil, Plus, Trash2 } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useDraft } from "~/components/forms/use-draft";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { useHydrated } from "~/components/ui/use-hydrated";
import type { CartLine as Line } from "~/domain/cart/cart";
import { quantityField } from "~/domain/cart/cart";
import { isPersonalized } from "~/domain/personalization/personalization";
import { LIMITS } from "~/domain/shared/limits";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { GoodsLine } from "./goods-list";
import { CART_FORM, useCartForm } from "./use-cart-form";

/** `problem` says why the line cannot be ordered as it stands. */
export type ShownLine = Localized<Omit<Line, "refusal">> & { problem?: string };

/** `line` has any quantity that is on its way to the server, and `saved` is the one that it has there. */
export function CartLine({ line, saved }: { line: ShownLine; saved: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const { fetcher, refusal } = useCartForm();
  const { id: lineId, name, quantity } = line;
  const refused = refusal?.error?.[quantityField(lineId)]?.[0];
  const error = refused ?? line.problem;
  const drafted = useDraftedQuantity(lineId);
  const lastRefused = refusal?.initialValue?.[quantityField(lineId)];
  const shown = String(lastRefused ?? drafted ?? quantity);
  const errorId = `line-${lineId}-error`;

  const post = (fields: Record<string, string>, flushSync = true): void =>
    void fetcher.submit({ lineId, ...fields }, { method: "post", flushSync, preventScrollReset: true });
  const save = (value: string, flushSync?: boolean): void => {
    if (value !== String(lastRefused ?? quantity)) post({ intent: "quantity", quantity: value }, flushSync);
  };
  const inPlace =
    (fields: Record<string, string>) =>
    (event: MouseEvent): void => {
      event.preventDefault();
      post(fields);
    };

  // A quantity may have been typed and left before the scripts arrived, and they take Update away.
  const input = useRef<HTMLInputElement>(null);
  const saveEarlyTyping = useEffectEvent(() => {
    if (input.current && input.current !== document.activeElement) save(input.current.value, false);
  });
  useEffect(() => saveEarlyTyping(), []);

  const stepTo = (target: number, label: string, icon: ReactNode): ReactNode => (
    <button
      type="submit"
      form={CART_FORM}
      className="icon-button"
      name="step"
      value={`${lineId}:${target}`}
      aria-label={label}
      disabled={target < 1 || target > LIMITS.quantity}
      onClick={inPlace({ intent: "quantity", quantity: String(target) })}
    >
      {icon}
    </button>
  );

  return (
    <GoodsLine line={line}>
      {line.isEditable && (
        <Link className="text-button line-link" to={`/cart/${lineId}`}>
          <Pencil size={16} />
          {t(line.addons.length > 0 || isPersonalized(line.personalization) ? "cart.editLine" : "cart.personalize")}
          <span className="visually-hidden">: {name}</span>
        </Link>
      )}
      <div className="cart-controls">
        <div className="stepper">
          {stepTo(quantity - 1, t("cart.decrease", { name }), <Minus size={18} />)}
          <input type="hidden" form={CART_FORM} name="lineId" value={lineId} />
          <input type="hidden" form={CART_FORM} name="quantityShown" value={saved} />
          <input
            key={shown}
            ref={input}
            form={CART_FORM}
            name="quantity"
            inputMode="numeric"
            autoComplete="off"
            defaultValue={shown}
            onBlur={({ currentTarget }) => save(currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              save(event.currentTarget.value);
            }}
            aria-label={t("cart.quantityOf", { name })}
            aria-invalid={refused ? true : undefined}
            aria-describedby={error && errorId}
          />
          {stepTo(quantity + 1, t("cart.increase", { name }), <Plus size={18} />)}
        </div>
        {!isHydrated && (
          <button type="submit" form={CART_FORM} className="text-button">
            {t("cart.update")}
            <span className="visually-hidden">: {name}</span>
          </button>
        )}
        <button
          type="submit"
          form={CART_FORM}
          className="icon-button cart-remove"
          name="remove"
          value={lineId}
          aria-label={t("cart.remove", { name })}
          onClick={inPlace({ intent: "remove" })}
        >
          <Trash2 size={20} />
        </button>
      </div>
      {error && (
        <div id={errorId} className="cart-problem">
          <Notice tone="problem">{error}</Notice>
        </div>
      )}
    </GoodsLine>
  );
}

function useDraftedQuantity(lineId: number): string | undefined {
  const { lineId: lineIds, quantity } = useDraft(CART_FORM) ?? {};
  return [quantity].flat()[[lineIds].flat().indexOf(String(lineId))];
}
