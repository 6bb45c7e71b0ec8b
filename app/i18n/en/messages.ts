/** Plain quotes and hyphens only: one letter outside the GSM alphabet more than halves a segment. */
export const sms = {
  placed: "Thank you! We have your order {{id}}, and will confirm it shortly.",
  awaitingTransfer: "Order {{id}} is waiting for your bank transfer. Details: {{link}}",
  transferReceived: "We have your transfer for order {{id}}. Thank you!",
  accepted: "Order {{id}} is confirmed, and will be ready at the time you chose.",
  onItsWay: "Order {{id}} is on its way.",
  attemptFailed: "We could not deliver order {{id}}, and will try again.",
  delivered: "Order {{id}} has been delivered. Thank you!",
  collected: "Order {{id}} has been picked up. Thank you!",
  cancelled: "Order {{id}} has been cancelled.",
  declined: "The recipient declined your gift, so order {{id}} is cancelled.",
  lapsed: "Order {{id}} was not paid in time, and is cancelled.",
  rejected: "We are sorry: we could not take order {{id}}.",
  refunded: "We have refunded {{amount}} in all on order {{id}}.",
  surplusReturned: "We have refunded a late or extra payment of {{amount}} on order {{id}}.",
  recipientReminder: "Your gift is still waiting. Tell us where to bring it: {{link}}",
  resetCode: "Your password reset code is {{code}}. Do not share it with anyone.",
  timeChanged: "Order {{id}} has a new time: {{time}}.",
  addressGiven: "We now have the address for your gift, order {{id}}.",
  addressChanged: "The delivery address of order {{id}} has been changed.",
  addressMissing: "No address came for order {{id}}. Give it, pick another time or cancel: {{link}}",
  giftMoved: "Your gift has a new time: {{time}}. {{link}}",
  giftAddressed: "We have a new address for your gift. If that is unexpected, see {{link}}",
  giftCalledOff: "We are sorry: the gift that you were expecting has been called off.",
  signInCode: "Your login code is {{code}}. Do not share it.",
} as const;

export const email = {
  viewOrder: "View your order",
  openOrder: "Open the order",
  payment: "Payment",
  orderStatus: "Order status",
  refundTakes: "It can take several working days to show in your account.",
  placed: { subject: "We have your order {{id}}", text: "Thank you! We will confirm it shortly." },
  awaitingTransfer: {
    subject: "Order {{id}} is waiting for your transfer",
    text: "Your order and its time are held until the deadline. Transfer the amount, then send us the receipt from the order’s page.",
  },
  transferReceived: {
    subject: "We have your transfer for order {{id}}",
    text: "Thank you! We will confirm the order shortly.",
  },
  accepted: { subject: "Order {{id}} is confirmed", text: "We will have it arranged and ready at the time you chose." },
  onItsWay: { subject: "Order {{id}} is on its way", text: "It has left with our driver." },
  attemptFailed: {
    subject: "We could not deliver order {{id}}",
    text: "Our driver could not hand it over, so we will try again.",
  },
  delivered: { subject: "Order {{id}} has been delivered", text: "We hope that it made someone’s day." },
  collected: { subject: "Order {{id}} has been picked up", text: "Thank you for coming by." },
  cancelled: { subject: "Order {{id}} is cancelled", text: "If you did not expect this, please contact us." },
  declined: { subject: "The recipient declined order {{id}}", text: "We are sorry. We have cancelled the order." },
  lapsed: {
    subject: "Order {{id}} was not paid in time",
    text: "We have cancelled it. You are welcome to order it again from its page.",
  },
  rejected: { subject: "We could not take order {{id}}", text: "We are sorry, and hope to serve you another time." },
  refunded: { subject: "A refund on order {{id}}", text: "We have refunded {{amount}} in all on this order." },
  surplusReturned: {
    subject: "We have refunded a payment for order {{id}}",
    text: "A payment of {{amount}} came after the order had ended, changed or been paid, or was not its total. It has gone back the way it came.",
  },
  newOrder: { subject: "New order {{id}}", text: "It is on the board." },
  addressOverdue: {
    subject: "Order {{id}} still has no address",
    text: "It is a gift whose cut-off has passed. Call the recipient or the buyer.",
  },
  receiptSent: {
    subject: "Order {{id}} has a receipt to check",
    text: "Mark the order as paid once you see the transfer in the bank account.",
  },
  contactMessage: {
    subject: "A message from {{name}}",
    text: "It came through the contact page. Reply to this email to answer it.",
    action: "Open the inbox",
  },
  resetLink: {
    subject: "Choose a new password",
    text: "This link works once, for {{life}}. If you did not ask for it, ignore this email and your password stays as it is.",
    action: "Choose a password",
  },
  timeChanged: {
    subject: "Order {{id}} has a new time",
    text: "The new time is below. If it does not suit, please contact us.",
  },
  addressGiven: { subject: "We have the address for order {{id}}", text: "There is nothing more for you to do." },
  addressChanged: {
    subject: "The address of order {{id}} has changed",
    text: "If you did not expect this, please contact us.",
  },
  addressMissing: {
    subject: "No address came for order {{id}}",
    text: "On the order’s page you can give the address yourself, choose another time, or cancel for a full refund.",
  },
  calledOff: {
    subject: "Order {{id}} is called off",
    text: "Do not make or send it. Its page says who called it off, and whether a refund is due.",
  },
  declineAsked: {
    subject: "The recipient asks to decline order {{id}}",
    text: "It is accepted, so you decide. Call them, then cancel the order or keep it. It cannot be dispatched until then.",
  },
  deliveryChanged: {
    subject: "Order {{id}} has a new time or address",
    text: "Check its page, and print it again if it was printed.",
  },
  refundRefused: {
    subject: "The gateway refused a refund on order {{id}}",
    text: "The order’s page has its reason. An owner can try again, or pay the buyer another way and record that.",
  },
  moneyGone: {
    subject: "Order {{id}} was refunded on the road",
    text: "All of it was refunded in the gateway’s dashboard. Call the driver back, unless it should still be handed over.",
  },
  zatcaAlert: { subject: "Your e-invoices need attention" },
  codeCapReached: { subject: "The shop has stopped sending login codes for today" },
} as const;
