import { MapPin, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { formatMoney } from "~/domain/shared/format";
import { dialLink } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import { CityForm, LanguageMenu } from "../layout/preferences";
import { useShell } from "../layout/shell-data";
import { Chevron } from "../ui/chevron";
import { Menu } from "../ui/menu";
import { PhoneNumber } from "../ui/text";

export function TopBar({ isPlain }: { isPlain?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { shop, city } = useShell();
  return (
    <div className="top-bar">
      <div className="container">
        {!isPlain && (
          <p>
            {shop.freeDeliveryFrom > 0
              ? t("header.freeDeliveryFrom", { amount: formatMoney(t, shop.freeDeliveryFrom) })
              : t("header.freeDeliveryAlways")}
          </p>
        )}
        {city && !isPlain && (
          <Menu className="dropdown">
            <summary>
              <MapPin size={15} />
              <span className="wide-only">{t("header.deliveringTo")} </span>
              {city.name}
              <Chevron size={14} />
            </summary>
            <CityForm />
          </Menu>
        )}
        {shop.hotline && (
          <a href={dialLink(shop.hotline)}>
            <Phone size={15} />
            <span className="wide-only">{t("header.hotline")} </span>
            <PhoneNumber phone={shop.hotline} />
          </a>
        )}
        <LanguageMenu />
      </div>
    </div>
  );
}
