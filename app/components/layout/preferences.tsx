import { Check, Globe } from "lucide-react";
import type { ReactNode } from "react";
import { LOCALES, type Locale } from "~/i18n/locale";
import { useHere, useLocale } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { Chevron } from "../ui/chevron";
import { Menu } from "../ui/menu";
import { Form, HiddenFields } from "../ui/navigation";
import { useDetour } from "./detour";
import { useShell } from "./shell-data";

/** Each language under its own name, for a reader who cannot read the page. */
const LANGUAGE_NAMES: Record<Locale, string> = { en: "English", ar: "العربية" };

interface PreferenceFormProps {
  action: string;
  name: string;
  options: { value: string | number; label: string; lang?: Locale }[];
  current: string | number | undefined;
}

function PreferenceForm({ action, name, options, current }: PreferenceFormProps): ReactNode {
  const next = useHere();
  const detour = useDetour();
  return (
    <Form className="menu-list" action={action} reloadDocument>
      <HiddenFields values={{ next }} />
      {options.map(({ value, label, lang }) => (
        <button
          key={value}
          type="submit"
          name={name}
          value={value}
          lang={lang}
          aria-current={value === current}
          {...detour(action, { [name]: value, next })}
        >
          {label}
          {value === current && <Check size={18} />}
        </button>
      ))}
    </Form>
  );
}

export function LanguageForm(): ReactNode {
  const options = LOCALES.map((locale) => ({ value: locale, label: LANGUAGE_NAMES[locale], lang: locale }));
  return <PreferenceForm action="/language" name="language" options={options} current={useLocale()} />;
}

export function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  return (
    <Menu className="dropdown from-end language-menu">
      <summary>
        <Globe size={15} />
        <span className="visually-hidden">{t("header.language")} </span>
        {LANGUAGE_NAMES[useLocale()]}
        <Chevron size={14} />
      </summary>
      <LanguageForm />
    </Menu>
  );
}

export function CityForm(): ReactNode {
  const { cities, city } = useShell();
  const options = cities.map(({ id, name }) => ({ value: id, label: name }));
  return <PreferenceForm action="/city" name="cityId" options={options} current={city?.id} />;
}
