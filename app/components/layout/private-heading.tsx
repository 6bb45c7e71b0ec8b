import type { ReactNode } from "react";
import { PageMeta } from "./page-meta";

/** The heading and title of a page that search engines should not list, with anything that sits beside it. */
export function PrivateHeading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="spread">
      <PageMeta title={title} unlisted />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
