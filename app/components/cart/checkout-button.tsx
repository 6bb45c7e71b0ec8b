import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { useFetchers, useNavigate } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { QUANTITIES_FORM } from "./cart-line";

/** Leaving a quantity saves it, and the new totals could move the button from under a press that has only begun. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** Without scripts it posts the quantities as they are typed. With them, it waits until each is saved. */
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

  const wait = (event: MouseEvent<HTMLButtonElement>): void => {
    event.preventDefault();
    event.currentTarget.focus();
    setIsWaiting(true);
  };

  return (
    <SubmitButton form={QUANTITIES_FORM} name="goTo" value="checkout" onMouseDown={keepFocus} onClick={wait}>
      {t("cart.checkout")}
    </SubmitButton>
  );
}
