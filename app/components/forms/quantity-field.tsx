import { Minus, Plus } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { LIMITS } from "~/domain/shared/limits";
import { toLatinDigits } from "~/domain/shared/text";
import { useTranslation } from "~/i18n/use-translation";
import { useHydrated } from "../ui/use-hydrated";
import { controlProps, Field, type FieldProps, initialText } from "./field";

/** A text input, since a number input drops Arabic digits. With scripts it gains minus and plus. */
export function Stepper({
  min = 1,
  ...props
}: Pick<FieldProps, "field" | "label" | "hint"> & { min?: number }): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const isHydrated = useHydrated();

  const stepButton = (step: 1 | -1): ReactNode => (
    <button
      type="button"
      className="icon-button"
      aria-label={t(step > 0 ? "form.increase" : "form.decrease", { name: props.label })}
      onClick={() => {
        if (!input.current) return;
        const current = Number.parseInt(toLatinDigits(input.current.value), 10) || 0;
        input.current.value = String(Math.min(Math.max(current + step, min), LIMITS.quantity));
        input.current.dispatchEvent(new Event("input", { bubbles: true }));
      }}
    >
      {step > 0 ? <Plus size={18} /> : <Minus size={18} />}
    </button>
  );

  return (
    <div className="stepper">
      {isHydrated && stepButton(-1)}
      <input ref={input} inputMode="numeric" defaultValue={initialText(props.field) ?? min} {...controlProps(props)} />
      {isHydrated && stepButton(1)}
    </div>
  );
}

export function QuantityField(props: FieldProps): ReactNode {
  return (
    <Field {...props}>
      <Stepper {...props} />
    </Field>
  );
}
