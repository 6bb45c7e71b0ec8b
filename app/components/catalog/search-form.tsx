import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { Form } from "../ui/navigation";

export function SearchForm({ label }: { label: string }): ReactNode {
  const { t } = useTranslation();
  const query = useSearchParams()[0].get("q") ?? "";
  return (
    <Form className="search-form" role="search" aria-label={label} method="get" action="/search">
      <input
        key={query}
        className="input"
        type="search"
        name="q"
        defaultValue={query}
        placeholder={t("search.label")}
        aria-label={t("search.label")}
        enterKeyHint="search"
      />
      <button type="submit" className="icon-button" aria-label={t("search.title")}>
        <Search size={20} />
      </button>
    </Form>
  );
}
