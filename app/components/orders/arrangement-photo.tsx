import type { ReactNode } from "react";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import { useTranslation } from "~/i18n/use-translation";
import "./orders.css";

export function ArrangementPhoto({ id }: { id: string | null }): ReactNode {
  const { t } = useTranslation();
  if (!id) return null;
  return (
    <section className="card stack">
      <h2>{t("order.photoTitle")}</h2>
      <a className="order-photo" href={uploadPath(id)} target="_blank" rel="noreferrer">
        <img src={thumbnailPath(id)} alt={t("order.photo")} width={240} height={240} />
      </a>
    </section>
  );
}
