import { type ReactNode, useEffect } from "react";
import { useRevalidator, useSearchParams } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { WithoutScripts } from "../../ui/lite-mode";
import { useQueryLink } from "../../ui/use-query-link";

const REFRESH_SECONDS = 30;

/**
 * With scripts the board's data is fetched again in place, and ticks and typing stay. Without them the whole page
 * reloads, which would lose both. So the controls that take them are shown only once the reloading is paused.
 */
export function BoardRefresh(): ReactNode {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const [query] = useSearchParams();
  const linkWith = useQueryLink();
  const toLocale = useLocalePath();

  useEffect(() => {
    const refresh = (): void => {
      // Also behind another tab, so that a new order can ring.
      if (navigator.onLine) void revalidate();
    };
    const timer = setInterval(refresh, REFRESH_SECONDS * 1000);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [revalidate]);

  if (query.has("q")) return null;
  const isStill = query.has("still");
  return (
    <WithoutScripts className="spread">
      {!isStill && <meta httpEquiv="refresh" content={`${REFRESH_SECONDS * 2}; url=${linkWith({})}`} />}
      {!isStill && <style>{".needs-stillness{display:none!important}"}</style>}
      <span className="muted">{t(isStill ? "admin.board.still" : "admin.board.live")}</span>
      <a className="text-button" href={toLocale(linkWith({ still: isStill ? undefined : 1, skipped: undefined }))}>
        {t(isStill ? "admin.board.goLive" : "admin.board.goStill")}
      </a>
    </WithoutScripts>
  );
}
