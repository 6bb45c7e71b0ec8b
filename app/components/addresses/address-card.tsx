import { Building2, Gift, House, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { SavedAddress } from "~/domain/addresses/address";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";
import { AddressLines, addressTitle } from "./address-lines";

export function AddressCard({ address }: { address: Localized<SavedAddress> }): ReactNode {
  const { t } = useTranslation();
  const { id, type, recipientName, isDefault } = address;
  const title = addressTitle(t, address);
  const Icon = recipientName ? Gift : type === "Home" ? House : Building2;
  return (
    <li className="card stack tight">
      <div className="row">
        <Icon size={20} />
        <strong>{title}</strong>

        {isDefault && <span className="tag">{t("address.default")}</span>}
      </div>
      <p className="muted">
        <AddressLines address={address} />
      </p>
      <div className="row">
        <Link className="text-button" to={`/profile/addresses/${id}`}>
          <Pencil size={16} />
          {t("address.edit")}
          <span className="visually-hidden">: {title}</span>
        </Link>
        <Link className="text-button" to={`/profile/addresses/${id}/delete`}>
          <Trash2 size={16} />
          {t("address.delete")}
          <span className="visually-hidden">: {title}</span>
        </Link>
      </div>
    </li>
  );
}
