import { type ReactNode, useEffect } from "react";
import { useRevalidator } from "react-router";
import { WithoutScripts } from "~/components/ui/lite-mode";
import { Notice } from "~/components/ui/notice";

const REFRESH_SECONDS = 2;

/** Says that work goes on, and loads the page again until it has ended. */
export function Working({ children }: { children: ReactNode }): ReactNode {
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (state !== "idle") return;
    const timer = setTimeout(revalidate, REFRESH_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [revalidate, state]);

  return (
    <div role="status">
      <WithoutScripts>
        <meta httpEquiv="refresh" content={String(REFRESH_SECONDS)} />
      </WithoutScripts>
      <Notice tone="waiting">{children}</Notice>
    </div>
  );
}
