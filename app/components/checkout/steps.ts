import type { CheckoutStep } from "~/domain/checkout/choices";

export const STEP_PATHS: Record<CheckoutStep, string> = {
  destination: "/checkout",
  when: "/checkout/when",
  payment: "/checkout/payment",
  review: "/checkout/review",
};
