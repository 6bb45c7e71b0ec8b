export const paying = {
  title: "Pay for order {{id}}",
  awaited: "Complete your payment",
  held: "{{amount}} is due. We are holding your order until {{time}}.",
  payNow: "Pay now",
  change: "Pay another way",
  partRefunded: "We have refunded {{amount}} of this order.",
  failures: {
    unpaid: "Your payment was not completed. Try again, or choose another way to pay.",
    unavailable:
      "Your order is placed, but we could not open the payment page. Try again, or choose another way to pay.",
    turnedDown: "Your order is placed, but instalments were not approved for it. Choose another way to pay.",
  },
  outcomes: {
    paid: {
      title: "Your payment is received",
      text: "Thank you! You can follow the order in the app, or in My orders.",
    },
    unpaid: {
      title: "Your payment was not completed",
      text: "Open the order in the app, or in My orders, to try again.",
    },
    returned: {
      title: "We are refunding this payment",
      text: "The order had ended, changed or been paid already, or the amount was wrong. All of it goes back the way it came.",
    },
    unknown: {
      title: "We are checking your payment",
      text: "The payment service has not answered yet. If you paid, do not pay again: we will confirm it automatically.",
      again: "Check again",
    },
    unavailable: {
      title: "We could not open the payment page",
      text: "Please try again in a few minutes.",
      again: "Try again",
    },
    nothingToPay: {
      title: "There is nothing to pay here",
      text: "The order is paid, has ended, or is being paid another way.",
    },
  },
  byLink: "{{amount}} is due. You pay by mada or credit card, on a secure page.",
  stillDue: "{{amount}} is still to be paid.",
} as const;

export const paymentProblems = {
  belowGatewayMinimum: "For orders of {{amount}} or more",
  aboveGatewayMaximum: "For orders of up to {{amount}}",
  notEligible: "This way to pay is not available to you for this order. Choose another.",
  gatewayUnavailable: "We could not open the payment page. Try again, or choose another way to pay.",
  nothingToPay: "This order is no longer waiting for a payment",
  paymentUnknown: "We are checking your payment. Please do not pay again yet.",
  gatewayNeedsEmail: "Instalments need an email on your account",
  amountChanged: "The amount has changed. Check it, and press again.",
} as const;
