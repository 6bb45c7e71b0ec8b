import { expect, test } from "vitest";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { currentSeason } from "~/domain/content/showcase.server";
import { REMINDER_CAMPAIGN } from "~/domain/counts/campaign";
import { saveCounts, tally, tallyOnce, tallySearch } from "~/domain/counts/counts.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { insightsBetween } from "~/domain/workflows/reports/insights.server";
import { makeDeliveredOrder } from "../support/coming-back";
import { setClock, withFreshDatabase } from "../support/database";
import {
  fillCart,
  inDays,
  insert,
  makeCustomer,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
} from "../support/factories";

withFreshDatabase();

test("counts add up by Riyadh day, over several saves, and keep only the searches that found nothing", async () => {
  await makeProduct();
  setClock("2027-02-01T20:59:00Z");
  tally("visits");
  setClock("2027-02-01T21:00:00Z");
  for (const _ of [1, 2]) {
    tally("visits");
    tallyOnce("checkouts", 7);
    for (const words of ["roses", " Cactus ", "050 123 4567", "(055) 555-5555", "me@example.com"]) tallySearch(words);
    await saveCounts();
  }
  const { days, emptySearches } = await insightsBetween("2027-02-01", "2027-02-02");
  expect(days).toMatchObject([
    { day: "2027-02-02", visits: 2, checkouts: 1 },
    { day: "2027-02-01", visits: 1, checkouts: 0 },
  ]);
  expect(emptySearches).toEqual([{ words: "cactus", count: 2 }]);
});

test("orders are shown by campaign, reminders apart, with the share of buyers who came back", async () => {
  const [places, sara, hind] = [await makePlaces(), await makeCustomer(), await makeCustomer()];
  await makeDeliveredOrder(sara, pickupChoices(places), await makeProduct());
  for (const [customer, campaign, isPaid] of [
    [sara, REMINDER_CAMPAIGN, true],
    [hind, "eid", true],
    [hind, "eid", false],
  ]) {
    await fillCart(customer, await makeProduct());
    const id = must(await placeOrder({ ...(await reviewed(customer, pickupChoices(places))), campaign }));
    if (isPaid) must(await markPaid(id));
  }
  expect(await insightsBetween(inDays(-1), inDays(1))).toMatchObject({
    funnel: { orders: 3 },
    campaigns: [{ tag: "eid", orders: 1, total: 10_000 }],
    reminders: { orders: 1, total: 10_000 },
    buyers: { all: 2, returning: 1 },
  });
});

test("a season holds from its first Riyadh day to its last, and the later of two wins", async () => {
  const words = {
    titleAr: "ع",
    textEn: "a",
    textAr: "ع",
    actionEn: "a",
    actionAr: "ع",
    background: "#ffffff",
    picture: "0".repeat(20),
  };
  await insert("seasons", {
    ...words,
    titleEn: "Eid",
    firstDay: "2027-03-05",
    lastDay: "2027-03-12",
    firstSection: "freshPicks",
  });
  await insert("seasons", { ...words, titleEn: "Ramadan", firstDay: "2027-02-08", lastDay: "2027-03-08" });
  const seasons = [];
  for (const moment of ["02-07T20:59", "02-07T21:00", "03-04T21:00", "03-12T20:59", "03-12T21:00"]) {
    setClock(`2027-${moment}:00Z`);
    const season = await currentSeason();
    seasons.push(season && `${season.banner.title.en} ${season.sections[0]}`);
  }
  expect(seasons).toEqual([undefined, "Ramadan featured", "Eid freshPicks", "Eid freshPicks", undefined]);
});
