import type { ReactNode } from "react";
import { PageMeta } from "../layout/page-meta";
import "./auth.css";

/** A page for one step of getting into an account. */
export function AuthCard({ title, intro, children }: { title: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <div className="container page narrow">
      <PageMeta title={title} unlisted />
      <div className="card stack">
        <div className="stack tight">
          <h1>{title}</h1>
          <p className="muted">{intro}</p>
        </div>
        {children}
      </div>
    </div>
  );
}
