import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { useFetchers, useNavigate } from "react-router";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";

/** Waits for a quantity that is still being saved, or checkout would open with the old one. */
export function CheckoutLink(): ReactNode {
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

  const waitIfSaving = (event: MouseEvent): void => {
    if (!isSaving) return;
    event.preventDefault();
    setIsWaiting(true);
  };

  return (
    <Link className="button" to="/checkout" onClick={waitIfSaving}>
      {t("cart.checkout")}
    </Link>
  );
}
