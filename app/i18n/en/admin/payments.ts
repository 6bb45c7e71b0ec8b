export const payments = {
  payments: {
    attempts: "Online payments",
    gateways: { card: "Moyasar", tamara: "Tamara", tabby: "Tabby" },
    states: { open: "Waiting", closed: "Not completed", paid: "Paid", stray: "Not kept" },
    surplusOwed: "{{amount}} came late, twice or in the wrong amount. It was not invoiced, and is being refunded.",
    surplusReturned: "{{amount}} came late, twice or in the wrong amount. It was not invoiced, and has been refunded.",
    noted: "Take off the board",
    stuck:
      "Work on this payment keeps failing, and we keep trying. An owner can also capture or refund it in the gateway’s dashboard, and the order will follow.",
    retry: "Try again now",
    refunds: "Refunds",
    refundPending: "Not made yet",
    willRefund: "It is paid, so {{amount}} will go back to the buyer through the gateway.",
    refused:
      "The gateway refused this refund for the reason below, so we have stopped asking. Mend that and try again, or pay the buyer another way.",
    byHandText:
      "Confirm only once the buyer has had {{amount}} from you another way. This moves no money itself. It tells the buyer, and cannot be undone.",
  },
  refund: {
    title: "Refund order {{id}}",
    send: "Send a refund",
    how: {
      byHand: "Record it once you have given the money back to the buyer. This moves no money itself.",
      card: "The money goes back to the buyer’s card through Moyasar. This cannot be undone.",
      tamara: "The money goes back through Tamara, once the order has left the shop. This cannot be undone.",
      tabby: "The money goes back through Tabby. This cannot be undone.",
      mixed:
        "This order was paid in more than one way. What was paid online goes back first, through its gateway. Any rest you give back yourself.",
    },
    amount: "Amount in riyals",
    upTo: "Up to {{amount}}",
    lessThan: "Less than {{amount}} while the order is open",
    note: "Note",
    noteHint: "The buyer sees it on the credit note",
  },
} as const;

export const refundProblems = {
  awaitsGateway: "Only the payment gateway can confirm that this order is paid",
  refundRange: "Enter an amount above zero and up to {{amount}}",
  refundWhileOpen: "To give everything back, cancel or reject the order first",
  refundChanged: "This order has just had another refund, so nothing was done. Check what is left.",
} as const;
