import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";

interface ProductSectionProps {
  id?: string;
  title: string;
  /** The page that has all of them. */
  more?: string;
  children: ReactNode;
}

export function ProductSection({ id, title, more, children }: ProductSectionProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section id={id} className="stack">
      <div className="spread">
        <h2 className="section-title">{title}</h2>
        {more && (
          <Link className="text-button" to={more}>
            {t("home.viewAll")}
            <span className="visually-hidden">: {title}</span>
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}
