import { CreditCard, Headset, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "./shell-data";

export function Benefits(): ReactNode {
  const { t } = useTranslation();
  const { freeDeliveryFrom, supportHours } = useShell().shop;
  const benefits = [
    {
      icon: <Truck className="mirrored" />,
      label: t("benefits.freeShippingLabel"),
      message:
        freeDeliveryFrom > 0
          ? t("benefits.freeShippingMessage", { amount: formatMoney(t, freeDeliveryFrom) })
          : t("benefits.freeShippingAlwaysMessage"),
    },
    { icon: <CreditCard />, label: t("benefits.flexiblePaymentLabel"), message: t("benefits.flexiblePaymentMessage") },
    {
      icon: <Headset />,
      label: t("benefits.clientSupportLabel"),
      message: supportHours ?? t("benefits.clientSupportMessage"),
    },
  ];
  return (
    <ul className="benefits">
      {benefits.map(({ icon, label, message }) => (
        <li key={label}>
          {icon}
          <p>
            <strong>{label}</strong> {message}
          </p>
        </li>
      ))}
    </ul>
  );
}
