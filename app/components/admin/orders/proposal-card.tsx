import type { ReactNode } from "react";
import { Link } from "~/components/ui/navigation";
import { UserText } from "~/components/ui/text";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { mayPropose } from "~/domain/orders/staff-order";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Invitation } from "./share-link";
import { ShareLink } from "./share-link";

/** For an order whose buyer wants to be asked about a missing flower. */
export function ProposalCard({ order, link }: { order: Localized<StaffOrder>; link?: Invitation }): ReactNode {
  const { t } = useTranslation();
  const { id, proposal } = order;
  if (!proposal && !mayPropose(order)) return null;
  return (
    <section className="card stack tight">
      <div className="spread">
        <h2>{t("admin.proposal.title")}</h2>
        {proposal && (
          <span className={proposal.answer === "accepted" ? "tag" : "tag quiet"}>
            {t(`admin.proposal.answers.${proposal.answer ?? "none"}`)}
          </span>
        )}
      </div>
      {proposal && (
        <>
          <a className="order-photo" href={uploadPath(proposal.photoId)} target="_blank" rel="noreferrer">
            <img src={thumbnailPath(proposal.photoId)} alt={t("admin.proposal.photo")} width={240} height={240} />
          </a>
          <p className="typed">
            <UserText>{proposal.text}</UserText>
          </p>
        </>
      )}
      {link && <ShareLink {...link} />}
      {mayPropose(order) && (
        <div>
          <Link className="button secondary" to={`/admin/orders/${id}/proposal`}>
            {t("admin.proposal.start")}
          </Link>
        </div>
      )}
    </section>
  );
}
