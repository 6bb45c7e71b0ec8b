import type { ReactNode } from "react";
import apple from "simple-icons/icons/apple.svg?url";
import googlePlay from "simple-icons/icons/googleplay.svg?url";
import instagram from "simple-icons/icons/instagram.svg?url";
import mastercard from "simple-icons/icons/mastercard.svg?url";
import snapchat from "simple-icons/icons/snapchat.svg?url";
import tiktok from "simple-icons/icons/tiktok.svg?url";
import visa from "simple-icons/icons/visa.svg?url";
import whatsapp from "simple-icons/icons/whatsapp.svg?url";
import x from "simple-icons/icons/x.svg?url";
import { SOCIAL_NETWORKS, type SocialNetwork } from "~/domain/settings/settings";
import { useTranslation } from "~/i18n/use-translation";
import mada from "./brands/mada.svg?url";
import tamara from "./brands/tamara.svg?url";
import { useShell } from "./shell-data";

const SOCIAL_LOGOS: Record<SocialNetwork, string> = { instagram, x, snapchat, tiktok, whatsapp };

const APP_STORES = [
  { store: "ios", logo: apple },
  { store: "android", logo: googlePlay },
] as const;

const PAYMENT_BRANDS = [
  { brand: "mada", method: "card", logo: mada, height: 20 },
  { brand: "tamara", method: "tamara", logo: tamara, height: 20 },
  { brand: "visa", method: "card", logo: visa, height: 36 },
  { brand: "mastercard", method: "card", logo: mastercard, height: 28 },
] as const;

export function SocialLinks(): ReactNode {
  const { t } = useTranslation();
  const { socialLinks } = useShell().shop;
  return (
    <div className="row social-links">
      {SOCIAL_NETWORKS.filter((network) => socialLinks[network]).map((network) => (
        <a key={network} className="icon-button" href={socialLinks[network]} rel="noreferrer">
          <img src={SOCIAL_LOGOS[network]} alt={t(`brands.${network}`)} width={18} height={18} loading="lazy" />
        </a>
      ))}
    </div>
  );
}

export function AppLinks(): ReactNode {
  const { t } = useTranslation();
  const { appLinks } = useShell().shop;
  const stores = APP_STORES.filter(({ store }) => appLinks[store]);
  if (stores.length === 0) return null;
  return (
    <div className="footer-apps">
      <h2>{t("footer.apps")}</h2>
      <div className="row">
        {stores.map(({ store, logo }) => (
          <a key={store} className="chip" href={appLinks[store]} rel="noreferrer">
            <img src={logo} alt="" width={18} height={18} loading="lazy" />
            {t(`brands.${store}`)}
          </a>
        ))}
      </div>
    </div>
  );
}

export function PaymentLogos(): ReactNode {
  const { t } = useTranslation();
  const { isDemo, gateways } = useShell();
  const brands = PAYMENT_BRANDS.filter(({ method }) => isDemo || gateways.includes(method));
  if (brands.length === 0) return null;
  return (
    <ul className="row payment-logos">
      {brands.map(({ brand, logo, height }) => (
        <li key={brand}>
          <img src={logo} alt={t(`brands.${brand}`)} width={50} height={height} loading="lazy" />
        </li>
      ))}
    </ul>
  );
}
