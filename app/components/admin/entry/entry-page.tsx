import type { ReactNode } from "react";
import { CompanyDisclosure } from "~/components/checkout/company-fields";
import { Checkbox, RadioCards, SelectField } from "~/components/forms/choice-fields";
import { TextArea, TextField } from "~/components/forms/text-fields";
import { Notice } from "~/components/ui/notice";
import type { OrderEntry } from "~/domain/checkout/staff-form";
import { HANDOVERS } from "~/domain/checkout/staff-form";
import { STAFF_SOURCES, SUBSTITUTIONS } from "~/domain/orders/order";
import { LOCALES } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { AdminPage } from "../admin-page";
import { GoodsSection } from "./goods-section";
import type { Handover } from "./handover-section";
import { HandoverSection } from "./handover-section";
import type { OrderFormView } from "./order-form";
import { OrderForm, PressButton, useOrderFields } from "./order-form";

export interface EntryView extends OrderFormView, Handover {
  /** Set when the phone has an account. */
  customerName?: string;
  methods: NonNullable<OrderEntry["method"]>[];
  takesCompanies: boolean;
}

export function EntryPage({ view }: { view: EntryView }): ReactNode {
  const { t } = useTranslation();
  const { handover } = view;
  const isAtBranch = handover === "pickup" || handover === "counter";
  // What one kind of order asked for is kept while another is looked at.
  const carried = [
    "key",
    "handover",
    ...(isAtBranch ? ["cityId", "districtId", "location", "description"] : ["branchId"]),
    ...(handover === "gift" ? [] : ["recipientName", "recipientPhone"]),
  ];
  return (
    <AdminPage title={t("admin.entry.title")} back={{ to: "/admin", label: t("admin.nav.orders") }} width="medium">
      <OrderForm view={view} carried={carried} isPickup={isAtBranch} saveLabel={t("admin.entry.place")}>
        <fieldset className="row" aria-label={t("admin.board.type")}>
          {HANDOVERS.filter((kind) => view.branches.length > 0 || kind === "address" || kind === "gift").map((kind) => (
            <PressButton
              key={kind}
              className="chip"
              press={`set:handover:${kind}`}
              at="main"
              aria-pressed={kind === handover}
            >
              {t(`admin.deliveryTypes.${kind}`)}
            </PressButton>
          ))}
        </fieldset>
        <CustomerSection view={view} />
        <GoodsSection view={view} />
        <HandoverSection {...view} />
        <PaymentSection view={view} />
      </OrderForm>
    </AdminPage>
  );
}

function CustomerSection({ view: { handover, customerName } }: { view: EntryView }): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  const optional = handover === "counter";
  return (
    <section id="customer" className="card form">
      <h2>{t("admin.order.buyer")}</h2>
      <TextField
        field={field("phone")}
        label={t("admin.entry.phone")}
        type="tel"
        dir="ltr"
        autoComplete="off"
        optional={optional}
        button={
          <PressButton press="update" at="customer">
            {t("admin.entry.lookUp")}
          </PressButton>
        }
      />
      {customerName === undefined ? (
        <TextField
          field={field("name")}
          label={t("admin.entry.name")}
          hint={t("admin.entry.nameHint")}
          autoComplete="off"
          optional={optional}
        />
      ) : (
        <Notice tone="good">{t("admin.entry.known", { name: customerName })}</Notice>
      )}
      <div className="field-pair">
        <SelectField
          field={field("source")}
          label={t("admin.entry.source")}
          options={STAFF_SOURCES.map((value) => ({ value, label: t(`admin.sources.${value}`) }))}
        />
        <SelectField
          field={field("locale")}
          label={t("admin.entry.language")}
          options={LOCALES.map((value) => ({ value, label: t(`admin.entry.languages.${value}`) }))}
        />
      </div>
    </section>
  );
}

function PaymentSection({ view: { handover, methods, takesCompanies } }: { view: EntryView }): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  const isCounter = handover === "counter";
  return (
    <section className="card form">
      <RadioCards
        field={field("method")}
        label={t("order.paymentMethod")}
        heading="h2"
        options={methods
          .filter((method) => !isCounter || method !== "link")
          .map((value) => ({ value, label: t(`admin.collect.methods.${value}`) }))}
      />
      {!isCounter && (
        <>
          <Checkbox field={field("isPaid")} label={t("admin.entry.isPaid")} hint={t("admin.entry.isPaidHint")} />
          <TextField
            field={field("deposit")}
            label={t("admin.entry.deposit")}
            hint={t("admin.entry.depositHint")}
            inputMode="decimal"
            dir="ltr"
            autoComplete="off"
            optional
          />
          <SelectField
            field={field("substitution")}
            label={t("substitution.question")}
            options={SUBSTITUTIONS.map((value) => ({ value, label: t(`admin.substitution.${value}`) }))}
          />
          <TextArea
            field={field("note")}
            label={t("admin.order.note")}
            hint={t("admin.order.noteHint")}
            rows={2}
            optional
          />
        </>
      )}
      {takesCompanies && <CompanyDisclosure fieldOf={field} />}
    </section>
  );
}
