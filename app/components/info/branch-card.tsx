import { Clock, Map as MapIcon, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { type Branch, mapLink } from "~/domain/delivery/places";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { PhoneLink } from "./contact-details";

export function BranchCard({ branch }: { branch: Localized<Branch> }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="card stack branch">
      <h2>{branch.name}</h2>
      <p className="with-icon">
        <MapPin size={18} />
        {branch.address}
      </p>
      <p className="with-icon">
        <Clock size={18} />
        {branch.hours}
      </p>
      <div className="spread">
        <PhoneLink phone={branch.phone} />
        <a className="button secondary" href={mapLink(branch)} rel="noreferrer">
          <MapIcon size={18} />
          {t("branches.map")}
          <span className="visually-hidden">: {branch.name}</span>
        </a>
      </div>
    </li>
  );
}
