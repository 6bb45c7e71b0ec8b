import { type ComponentProps, createContext, type ReactNode, use } from "react";
import { useLocation } from "react-router";
import { TotalsTable } from "~/components/cart/totals-table";
import { Checkbox } from "~/components/forms/choice-fields";
import { ErrorSummary } from "~/components/forms/error-summary";
import type { FieldState } from "~/components/forms/field";
import { plainField } from "~/components/forms/field";
import { SubmitButton } from "~/components/forms/submit-button";
import { PhoneField, TextField } from "~/components/forms/text-fields";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { LineAddon } from "~/domain/addons/addon";
import type { Totals } from "~/domain/cart/totals";
import type { Halalas } from "~/domain/shared/money";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { usePermission } from "../admin-shell";
import "./entry.css";

export const ORDER_FORM = "order";

export interface Match {
  item: string;
  name: string;
  price: Halalas;
  stock: number | null;
}

export interface OrderFormView {
  /** New with each answer, so that the fields take the values that it brings. */
  renderKey: string;
  values: Record<string, string>;
  errors: Record<string, string[]>;
  /** One with no `goods` cannot be priced yet, or no longer. */
  lines: {
    index: number;
    isCustom: boolean;
    goods?: { name: string; price: Halalas; total: Halalas; addons: Localized<LineAddon>[] };
  }[];
  matches?: Match[];
  totals: Totals;
}

const View = createContext<Pick<OrderFormView, "values" | "errors">>({ values: {}, errors: {} });

/** The form's fields, by name. */
export function useOrderFields(): (name: string) => FieldState {
  const { values, errors } = use(View);
  return (name) => ({ ...plainField(`${ORDER_FORM}-${name}`, values[name], errors[name]?.[0]), name });
}

interface OrderFormProps {
  view: OrderFormView;
  /** The fields that are carried along unseen. */
  carried: string[];
  isPickup: boolean;
  saveLabel: string;
  /** Said beside the totals. */
  remark?: string;
  children: ReactNode;
}

export function OrderForm({ view, carried, isPickup, saveLabel, remark, children }: OrderFormProps): ReactNode {
  const { t } = useTranslation();
  const { values, errors, totals } = view;
  const mayDiscount = usePermission("discount");
  return (
    <View value={view}>
      <Form key={view.renderKey} id={ORDER_FORM} className="stack" noValidate preventScrollReset>
        <PressButton press="update" at="goods" className="visually-hidden" tabIndex={-1} aria-hidden />
        <ErrorSummary formId={ORDER_FORM} errors={errors} isNew />
        <HiddenFields
          values={{
            ...Object.fromEntries(carried.map((name) => [name, values[name] ?? ""])),
            formId: ORDER_FORM,
            expectedTotal: totals.total,
          }}
        />
        {children}
        <section id="total" className="card stack">
          {mayDiscount && <Discount />}
          <TotalsTable totals={totals} isPickup={isPickup} />
          {remark && <Notice tone="waiting">{remark}</Notice>}
          <div className="row">
            <SubmitButton name="press" value="save">
              {saveLabel}
            </SubmitButton>
            <PressButton press="update" at="total">
              {t("admin.entry.update")}
            </PressButton>
          </div>
        </section>
      </Form>
    </View>
  );
}

function Discount(): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      field={useOrderFields()("discount")}
      label={t("totals.discount")}
      hint={t("admin.entry.discountHint")}
      inputMode="decimal"
      dir="ltr"
      autoComplete="off"
      optional
    />
  );
}

/** Posts the form and gets it back, scrolled to the section `at`. */
export function PressButton({
  press,
  at,
  ...button
}: ComponentProps<"button"> & { press: string; at: string }): ReactNode {
  return (
    <button
      type="submit"
      className="button secondary"
      name="press"
      value={press}
      formAction={`${useLocation().pathname}#${at}`}
      {...button}
    />
  );
}

export function RecipientFields(): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  return (
    <>
      <div className="field-pair">
        <TextField field={field("recipientName")} label={t("destination.recipientName")} autoComplete="off" />
        <PhoneField field={field("recipientPhone")} label={t("destination.recipientPhone")} autoComplete="off" />
      </div>
      <Checkbox field={field("anonymous")} label={t("admin.order.anonymous")} />
    </>
  );
}
