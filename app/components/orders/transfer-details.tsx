import { type SubmissionResult, useForm } from "@conform-to/react";
import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { transferReference } from "~/domain/orders/payments/transfer";
import type { BankAccount } from "~/domain/settings/settings";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import { LIMITS } from "~/domain/shared/limits";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { FileField } from "../forms/file-field";
import { SubmitButton } from "../forms/submit-button";
import { HiddenFields } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { Ltr } from "../ui/text";

interface TransferDetailsProps {
  order: Pick<Order, "id" | "totals" | "receiptId">;
  payBy: string;
  bank: Localized<BankAccount>;
  lastResult: SubmissionResult | undefined;
}

export function TransferDetails({
  order: { id, totals, receiptId },
  payBy,
  bank,
  lastResult,
}: TransferDetailsProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useForm<{ receipt: string }>({ id: "transfer", lastResult });
  const details = {
    amount: formatMoney(t, totals.total, true),
    bank: bank.bankName,
    holder: bank.holder,
    iban: <Iban iban={bank.iban} />,
    reference: <Ltr>{transferReference(id)}</Ltr>,
    // Once a receipt is in, the order waits for staff however long they take.
    ...(!receiptId && { deadline: formatInstant(t, payBy) }),
  };
  return (
    <section className="card stack">
      <h2>{t("transfer.title")}</h2>
      <Notice tone={receiptId ? "good" : "waiting"}>{t(receiptId ? "transfer.checking" : "transfer.intro")}</Notice>
      <dl className="transfer">
        {(Object.keys(details) as (keyof typeof details)[]).map((name) => (
          <div key={name}>
            <dt className="muted">{t(`transfer.${name}`)}</dt>
            <dd>{details[name]}</dd>
          </div>
        ))}
      </dl>
      {receiptId && (
        <a className="with-icon link" href={uploadPath(receiptId)} target="_blank" rel="noreferrer">
          <img className="thumbnail" src={thumbnailPath(receiptId)} alt="" width={56} height={56} />
          {t("transfer.yourReceipt")}
        </a>
      )}
      <CheckedForm form={form} encType="multipart/form-data" preventScrollReset>
        <HiddenFields values={{ intent: "receipt" }} />
        <FileField
          field={fields.receipt}
          label={t(receiptId ? "transfer.replaceReceipt" : "transfer.receipt")}
          hint={t("transfer.receiptHint", { formats: t("fields.pictureHint", LIMITS) })}
          accept="image/*"
        />
        <SubmitButton>{t("transfer.send")}</SubmitButton>
      </CheckedForm>
    </section>
  );
}

/** In fours, parted by margins: a copied space would be refused, or cut the number short, in some banks' apps. */
function Iban({ iban }: { iban: string }): ReactNode {
  return (
    <Ltr>
      {[...iban.matchAll(/.{1,4}/g)].map(({ 0: group, index }) => (
        <span key={index}>{group}</span>
      ))}
    </Ltr>
  );
}
