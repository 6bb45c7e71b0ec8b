// biome-ignore-all lint/suspicious/noArrayIndexKey: a body's parts have no ids and never change order
import type { ReactNode } from "react";
import type { Block, PageBody, Section, Span } from "~/domain/content/pages";
import { Chevron } from "../ui/chevron";
import { Link } from "../ui/navigation";
import "./content-body.css";

interface ContentBodyProps {
  body: PageBody;
  /** Makes each heading a question that opens to show its answer. */
  asQuestions: boolean;
}

export function ContentBody({ body, asQuestions }: ContentBodyProps): ReactNode {
  const Part = asQuestions ? Question : Topic;
  return (
    <div className="content-body">
      <Blocks blocks={body.intro} />
      {body.sections.map((section, index) => (
        <Part key={index} {...section} />
      ))}
    </div>
  );
}

function Topic({ heading, blocks }: Section): ReactNode {
  return (
    <section>
      <h2>{heading}</h2>
      <Blocks blocks={blocks} />
    </section>
  );
}

function Question({ heading, blocks }: Section): ReactNode {
  return (
    // A reader may open it before the script has loaded.
    <details suppressHydrationWarning>
      <summary>
        <h2>{heading}</h2>
        <Chevron size={20} />
      </summary>
      <Blocks blocks={blocks} />
    </details>
  );
}

function Blocks({ blocks }: { blocks: Block[] }): ReactNode {
  return blocks.map((block, index) =>
    block.kind === "list" ? (
      <List key={index} items={block.items} />
    ) : (
      <p key={index}>
        <Spans spans={block.spans} />
      </p>
    ),
  );
}

function List({ items }: { items: Span[][] }): ReactNode {
  return (
    <ul>
      {items.map((spans, index) => (
        <li key={index}>
          <Spans spans={spans} />
        </li>
      ))}
    </ul>
  );
}

function Spans({ spans }: { spans: Span[] }): ReactNode {
  return spans.map(({ text, path }, index) =>
    path ? (
      <Link key={index} className="link" to={path}>
        {text}
      </Link>
    ) : (
      text
    ),
  );
}
