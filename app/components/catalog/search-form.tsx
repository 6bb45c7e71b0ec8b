import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useTranslation } from "~/i18n/use-translation";
import { Form } from "../ui/navigation";

interface SearchFormProps {
  label: string;
  /** For a search of something other than the catalogue. */
  prompt?: string;
  action?: string;
}

export function SearchForm({ label, prompt, action = "/search" }: SearchFormProps): ReactNode {
  const { t } = useTranslation();
  const query = useSearchParams()[0].get("q") ?? "";
  return (
    <Form className="search-form" role="search" aria-label={label} method="get" action={action}>
      <input
        key={query}
        className="input"
        type="search"
        name="q"
        defaultValue={query}
        placeholder={prompt ?? t("search.label")}
        aria-label={prompt ?? t("search.label")}
        enterKeyHint="search"
      />
      <button type="submit" className="icon-button" aria-label={t("search.title")}>
        <Search size={20} />
      </button>
    </Form>
  );
}
