export const zatca = {
  zatca: {
    group: "Tax",
    title: "E-invoicing",
    intro:
      "Once the shop is connected to ZATCA’s Fatoora, every invoice and credit note is signed and reported by itself. ZATCA tells each seller when Phase 2 binds them, six months ahead.",
    environments: {
      sandbox: "This shop is set to ZATCA’s developer sandbox. Nothing sent there counts as reported.",
      simulation: "This shop is set to ZATCA’s simulation. Nothing sent there counts as reported.",
    },
    giveSeller: "Enter the details",
    onboard: "Connect to ZATCA",
    renew: "Renew the certificate",
    otp: "OTP",
    otpHints: {
      onboard: "At fatoora.zatca.gov.sa, choose to onboard a new unit. The code lasts an hour.",
      renew: "At fatoora.zatca.gov.sa, choose to renew this unit’s certificate. The code lasts an hour.",
    },
    done: {
      onboarded: "The shop is connected to ZATCA",
      unchanged: "The shop was connected already, so the OTP was not used",
      renewed: "The certificate is renewed",
      disconnected: "The shop is disconnected from ZATCA",
    },
    reconnect: "Connect again as a new unit",
    disconnect: "Disconnect",
    disconnectHint: "Only if your VAT number changes or ends",
    disconnectText: "Invoices are then no longer signed or reported, until you connect again with a new OTP.",
    validUntil: "The certificate is valid until {{time}}.",
    signed: "Documents signed: {{signed}}",
    allReported: "Nothing is waiting.",
    states: { unsigned: "Not signed yet", waiting: "Waiting", warned: "Accepted with a warning", rejected: "Rejected" },
    failures: {
      unauthorized: "ZATCA does not accept the shop’s certificate.",
      unreachable: "ZATCA gave no usable answer.",
    },
    topics: {
      seller: "Check the seller’s name, numbers and address.",
      buyer: "Check the company’s name, VAT number and address.",
      late: "It was reported more than 24 hours after it was issued. Tell ZATCA why.",
      clock: "The server’s clock is wrong.",
      rate: "The VAT rate must be 15% or 5%.",
      certificate: "The certificate does not cover this document. Connect to ZATCA again.",
      other:
        "ZATCA’s own words are below. If they do not name something that you can change, pass them to whoever runs the shop’s server.",
    },
    alerts: {
      cannotSign: "Invoices cannot be signed. Sales go on, but each must reach ZATCA within 24 hours.",
      unauthorized:
        "ZATCA refuses the shop’s certificate. Check that it is not revoked, or connect again with a new OTP.",
      rejected: "ZATCA has rejected a document. Correct it and send it again within 24 hours of its issue.",
      late: "A document has waited over an hour to reach ZATCA, which allows 24. The shop keeps trying.",
      expiring: "The shop’s ZATCA certificate runs out within 30 days. Renew it with a new OTP.",
    },
    dismiss: "I have read this",
    dismissAll: "Clear all warnings",
    correct: "Correct and resend",
    correctTitle: "Correct {{number}}",
    correctText:
      "First mend what ZATCA named. The document is then signed again with the seller’s details as they are now, and keeps its number, date and amounts.",
    resend: "Sign and send again",
  },
  vat: {
    title: "VAT figures",
    intro: "Tax invoices and credit notes issued from {{first}} to {{last}}, in riyals.",
    quarter: "Q{{index}} {{year}}",
    download: "Download CSV",
    lines: { sales: "Sales", credits: "Credit notes", net: "Sales less credit notes" },
    documents: "Documents",
    beforeVat: "Before VAT",
    vat: "VAT",
    total: "Including VAT",
  },
} as const;

export const zatcaProblems = {
  otpRefused:
    "ZATCA did not accept that OTP. It may be mistyped, used or over an hour old: get a new one from the Fatoora portal.",
  tinInvalid: "A member of a VAT group must give its own TIN, which is 10 digits",
  zatcaSellerMissing:
    "First enter the seller’s legal name, commercial registration, VAT number and National Address in the settings.",
  zatcaVatRate: "ZATCA takes a VAT rate of 15% or 5% only",
  zatcaNotOnboarded: "The shop is not connected to ZATCA yet, so there is nothing to renew.",
  zatcaUnreachable: "ZATCA did not answer. Try again in a few minutes, with the same OTP.",
  zatcaUnauthorized: "ZATCA did not accept the OTP or the shop’s certificate. Connect to ZATCA again with a new OTP.",
  zatcaRefused: "ZATCA refused the request: {{other}}",
  zatcaWrongEnvironment:
    "This shop is connected to ZATCA’s live service, but ZATCA_ENVIRONMENT names another. Set it to production.",
  zatcaRestored:
    "This shop was restored from a backup, so invoices may have been issued that it no longer has. Connect to ZATCA again with a new OTP. If certainly none were, run “baqah zatca resume” instead.",
  zatcaNotRestored: "The shop has no restored chain to go on with.",
  zatcaOtherVatNumber:
    "The shop’s VAT number is not the one on its certificate. Change it back, or connect to ZATCA again.",
  zatcaKeyUnreadable:
    "The signing key cannot be read, because SESSION_SECRET has changed. Put the old one back, or connect to ZATCA again.",
  zatcaExpired: "The shop’s certificate has run out. Connect to ZATCA again with a new OTP.",
  documentNotRejected: "That document has been sent again already.",
  zatcaVatNumberFixed:
    "The shop’s ZATCA certificate names its VAT number. To change that, first disconnect on the E-invoicing page.",
  zatcaStillWaiting: "Some documents have yet to reach ZATCA. Disconnect once none is waiting.",
} as const;
