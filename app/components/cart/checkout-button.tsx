import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { useFetchers, useSubmit } from "react-router";
import { SubmitButton } from "~/components/forms/submit-button";
import { useTranslation } from "~/i18n/use-translation";
import { CART_FORM, keepFocus } from "./use-cart-form";

/** Posts all that is typed. With scripts it first waits for the lines' own posts, whose answers lead back to the cart. */
export function CheckoutButton(): ReactNode {
  const { t } = useTranslation();
  const submit = useSubmit();
  const isSaving = useFetchers().some(({ state }) => state !== "idle");
  const [pressed, setPressed] = useState<HTMLButtonElement>();

  useEffect(() => {
    if (!pressed || isSaving) return;
    setPressed(undefined);
    const wasRefused = document.querySelector(".cart-lines [aria-invalid]") !== null;
    if (!wasRefused) void submit(pressed);
  }, [pressed, isSaving, submit]);

  const wait = (event: MouseEvent<HTMLButtonElement>): void => {
    event.preventDefault();
    event.currentTarget.focus();
    setPressed(event.currentTarget);
  };

  return (
    <SubmitButton form={CART_FORM} name="goTo" value="checkout" onMouseDown={keepFocus} onClick={wait}>
      {t("cart.checkout")}
    </SubmitButton>
  );
}
