import type { ReactNode } from "react";
import { PageMeta } from "../layout/page-meta";
import "./info.css";

export function InfoPage({ title, intro, children }: { title: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <div className="container page stack">
      <PageMeta title={title} description={intro} />
      <h1>{title}</h1>
      <p className="intro">{intro}</p>
      {children}
    </div>
  );
}
