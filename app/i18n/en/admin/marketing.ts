export const marketing = {
  marketing: {
    group: "Selling more",
    feeds: "Google Merchant Center",
    feedsText:
      "Add each address there as a product source that is fetched daily. A product needs a picture to be listed.",
  },
  homeSections: {
    featured: "The season’s occasion",
    occasions: "All occasions",
    topSelling: "Top selling",
    newest: "New arrivals",
    freshPicks: "Fresh picks",
  },
  usualOrder: "As usual",
  reviews: {
    title: "Reviews",
    filters: { all: "All", inbox: "To answer", hidden: "Hidden" },
    none: "Buyers’ reviews will be listed here.",
    off: "The shop is not asking buyers for reviews. Turn that on in Settings.",
    open: "Answer or hide",
    hidden: "Hidden: {{reason}}",
    saveHint: "Saving takes a low review out of the inbox, with or without an answer.",
  },
  insights: {
    title: "Visits and campaigns",
    intro:
      "Counted on this server, with no outside script and no record of who visited. The last minute may be missing.",
    steps: { visits: "Visits", carts: "Carts", checkouts: "Checkouts", orders: "Orders" },
    campaigns: "Orders by campaign",
    tag: "Tag",
    noCampaigns: "Add ?utm_campaign=eid to a link that you share, and its orders are counted here.",
    searches: "Searches that found nothing",
    words: "Words",
    times: "Times",
    noSearches: "None in these days.",
    returning: "Returning buyers",
    returningText: "Buyers who had an earlier order delivered: {{returning}} of {{all}}",
    reminders: "What reminders brought in",
    sent: "Sent",
    opened: "Links opened",
  },
  noOccasion: "None",
} as const;
