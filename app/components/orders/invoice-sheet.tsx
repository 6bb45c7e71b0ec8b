import type { ReactNode } from "react";
import type { QrCode } from "~/domain/orders/gifts/gift";
import type { Bilingual } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { QrImage } from "../gifts/card-face";
import "./invoice.css";

interface Row {
  label: Bilingual;
  value: Bilingual | string;
}

/** An invoice, a credit note or a receipt, already translated. The last of its `sums` is the total. */
export interface InvoiceSheet {
  number: string;
  title: Bilingual;
  seller: Bilingual | string;
  /** A company is handed the XML itself. */
  hasXml: boolean;
  code?: QrCode;
  facts: Row[];
  headings: Bilingual[];
  lines: { index: number; name: Bilingual; figures: string[] }[];
  sums: Row[];
  notes: Bilingual[];
}

/** A company's document that ZATCA has yet to clear. */
export interface WithheldSheet {
  number: string;
  isWithheld: true;
}

/** Arabic leads, whatever the page's language: it is the text that the law asks for. */
function Both({ text }: { text: Bilingual | string }): ReactNode {
  if (typeof text === "string") return <bdi>{text}</bdi>;
  return (
    <span className="both">
      <span>{text.ar}</span>
      {text.en !== text.ar && <bdi lang="en">{text.en}</bdi>}
    </span>
  );
}

function Rows({ className, rows }: { className: string; rows: Row[] }): ReactNode {
  return (
    <dl className={className}>
      {rows.map(({ label, value }) => (
        <div key={label.en}>
          <dt>
            <Both text={label} />
          </dt>
          <dd>
            <Both text={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function InvoiceSheetView({ sheet }: { sheet: InvoiceSheet }): ReactNode {
  const { t } = useTranslation();
  const { title, seller, code, facts, headings, lines, sums, notes } = sheet;
  return (
    <article className="card stack invoice" lang="ar" dir="rtl">
      <div className="spread">
        <div className="stack">
          <h2>
            <Both text={title} />
          </h2>
          <strong>
            <Both text={seller} />
          </strong>
        </div>
        {code && <QrImage code={code} label={t("order.invoiceCode")} />}
      </div>
      <Rows className="invoice-facts" rows={facts} />
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading.en} scope="col">
                <Both text={heading} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ index, name, figures }) => (
            <tr key={index}>
              <th scope="row">
                <Both text={name} />
              </th>
              {headings.slice(1).map((heading, column) => (
                <td key={heading.en}>{figures[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Rows className="invoice-sums" rows={sums} />
      {notes.map((note) => (
        <p key={note.en} className="muted">
          <Both text={note} />
        </p>
      ))}
    </article>
  );
}
