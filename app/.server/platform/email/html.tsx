import type { CSSProperties, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Locale } from "~/i18n/locale";
import { directionOf } from "~/i18n/paths";
import type { EmailBody, Fact } from "./content";

// Mail programs drop style sheets, variables and logical properties, so this is tables and inline styles. React
// escapes every text. There are no pictures, which most programs would block.

const [PAGE, INK, MUTED, LINE, GREEN] = ["#fdfaf6", "#23201f", "#665e59", "#e8dfd5", "#173f35"];
const SANS = "-apple-system, 'Segoe UI', Roboto, Tahoma, Arial, sans-serif";
const SERIF = "Georgia, 'Noto Naskh Arabic', 'Geeza Pro', Tahoma, serif";

interface Frame {
  locale: Locale;
  shopName: string;
  footer: string[];
}

export function emailHtml(body: EmailBody, frame: Frame): string {
  return `<!doctype html>${renderToStaticMarkup(<Document body={body} {...frame} />)}`;
}

function Document({ body, locale, shopName, footer }: Frame & { body: EmailBody }): ReactNode {
  const dir = directionOf(locale);
  const text: CSSProperties = { fontFamily: SANS, fontSize: 16, lineHeight: dir === "rtl" ? 1.75 : 1.5, color: INK };
  return (
    <html lang={locale} dir={dir}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{body.subject}</title>
      </head>
      <body style={{ margin: 0, background: PAGE }}>
        {/* Webmail discards the html element, and its direction with it. */}
        <div lang={locale} dir={dir} style={{ padding: "24px 12px", background: PAGE }}>
          <Table style={{ ...text, maxWidth: 560, margin: "0 auto" }}>
            <tr>
              <td style={{ padding: "16px 24px", background: GREEN, borderRadius: "14px 14px 0 0" }}>
                <span style={{ fontFamily: SERIF, fontSize: 24, color: "#fff" }}>{shopName}</span>
              </td>
            </tr>
            <tr>
              <td
                style={{ padding: 24, background: "#fff", border: `1px solid ${LINE}`, borderRadius: "0 0 14px 14px" }}
              >
                <Content body={body} end={dir === "rtl" ? "left" : "right"} />
              </td>
            </tr>
            <tr>
              <td style={{ padding: 16, fontSize: 13, color: MUTED, textAlign: "center" }}>
                {footer.map((line) => (
                  <div key={line} dir="auto">
                    {line}
                  </div>
                ))}
              </td>
            </tr>
          </Table>
        </div>
      </body>
    </html>
  );
}

function Content({ body, end }: { body: EmailBody; end: "left" | "right" }): ReactNode {
  const { subject, paragraphs, quote, action, stop, facts, bill } = body;
  const button: CSSProperties = { display: "inline-block", padding: "12px 24px", borderRadius: 24, fontWeight: 600 };
  return (
    <>
      <h1 style={{ margin: "0 0 12px", fontFamily: SERIF, fontSize: 24, fontWeight: 400, lineHeight: 1.4 }}>
        {subject}
      </h1>
      {paragraphs.map((paragraph) => (
        <p key={paragraph} style={{ margin: "0 0 12px" }}>
          {paragraph}
        </p>
      ))}
      {quote && (
        <p dir="auto" style={{ padding: 16, background: PAGE, whiteSpace: "pre-line", wordBreak: "break-word" }}>
          {quote}
        </p>
      )}
      <p style={{ margin: "20px 0 0" }}>
        <a href={action.url} style={{ ...button, background: GREEN, color: "#fff", textDecoration: "none" }}>
          {action.label}
        </a>
      </p>
      {facts && <Facts facts={facts} />}
      {bill && <Bill bill={bill} end={end} />}
      {stop && (
        <p style={{ margin: "24px 0 0", fontSize: 14 }}>
          <a href={stop.url} style={{ color: MUTED }}>
            {stop.label}
          </a>
        </p>
      )}
    </>
  );
}

function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <div style={{ marginTop: 24, borderTop: `1px solid ${LINE}` }}>
      {facts.map(({ label, value, isLatin }) => (
        <p key={label} style={{ margin: "12px 0 0", wordBreak: "break-word" }}>
          <span style={{ fontSize: 13, color: MUTED }}>{label}</span>
          <br />
          <span dir={isLatin ? "ltr" : "auto"}>{value}</span>
        </p>
      ))}
    </div>
  );
}

function Bill({ bill, end }: { bill: Fact[]; end: "left" | "right" }): ReactNode {
  const cell: CSSProperties = { padding: "8px 0", borderTop: `1px solid ${LINE}`, verticalAlign: "top" };
  return (
    <Table style={{ marginTop: 20, fontSize: 15 }}>
      {bill.map(({ label, value }, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two lines can read the same, and this is rendered only once
        <tr key={row} style={{ fontWeight: row === bill.length - 1 ? 700 : 400 }}>
          <td style={cell}>{label}</td>
          <td style={{ ...cell, width: 110, textAlign: end, whiteSpace: "nowrap" }}>{value}</td>
        </tr>
      ))}
    </Table>
  );
}

function Table({ style, children }: { style: CSSProperties; children: ReactNode }): ReactNode {
  return (
    <table role="presentation" width="100%" cellPadding={0} cellSpacing={0} style={style}>
      <tbody>{children}</tbody>
    </table>
  );
}
