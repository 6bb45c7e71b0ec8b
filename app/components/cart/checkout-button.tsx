import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { useFetchers, useNavigate } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { QUANTITIES_FORM } from "./cart-line";

/** Posts the quantities as they are typed, or waits for one that is already being saved. */
export function CheckoutButton(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const checkout = useLocalePath()("/checkout");
  const isSaving = useFetchers().some(({ state }) => state !== "idle");
  const [isWaiting, setIsWaiting] = useState(false);

  useEffect(() => {
    if (!isWaiting || isSaving) return;
    setIsWaiting(false);
    const wasRefused = document.querySelector(".cart-lines [aria-invalid]") !== null;
    if (!wasRefused) void navigate(checkout);
  }, [isWaiting, isSaving, navigate, checkout]);

  const wait = (event: MouseEvent): void => {
    event.preventDefault();
    setIsWaiting(true);
  };

  return (
    <SubmitButton form={QUANTITIES_FORM} name="goTo" value="checkout" {...(isSaving && { onClick: wait })}>
      {t("cart.checkout")}
    </SubmitButton>
  );
}
