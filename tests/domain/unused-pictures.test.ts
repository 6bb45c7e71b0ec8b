import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { fileStore } from "~/.server/platform/adapters/files";
import { config } from "~/.server/platform/config";
import { db } from "~/.server/platform/db/database";
import { originalOf } from "~/domain/media/pictures.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { sweepPictures, unmarkPicture } from "~/domain/workflows/unused-pictures.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  insert,
  makeAddon,
  makeCategory,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  pickupChoices,
  update,
} from "../support/factories";

withFreshDatabase();
beforeEach(() => setClock("2027-03-01T09:00:00Z"));

const NAME = { nameEn: "Eid", nameAr: "عيد" };
const stored = () => readdirSync(path.join(config().DATA_DIR, "files/pictures")).sort();

async function newPicture() {
  const key = randomBytes(10).toString("hex");
  for (const file of [originalOf(key), `pictures/${key}/160.webp`]) await fileStore().write(file, Buffer.from(key));
  return key;
}

function sweepOn(day) {
  vi.setSystemTime(`${day}T09:00:00Z`);
  return sweepPictures();
}

test("a replaced picture goes after 30 days, with its sizes", async () => {
  const [before, after] = [await newPicture(), await newPicture()];
  await update("products", await makeProduct({ picture: before }), { picture: after });
  await sweepOn("2027-03-01");
  await sweepOn("2027-03-30");
  expect(stored()).toEqual([before, after].sort());
  await sweepOn("2027-03-31");
  expect(stored()).toEqual([after]);
});

test("a picture stays while anything shows it, even a hidden record or only a past order", async () => {
  const productId = await makeProduct({ picture: await newPicture() });
  const card = await insert("cardDesigns", { ...NAME, picture: await newPicture() });
  const sara = await makeCustomer({ avatar: await newPicture() });
  await makeOrder(sara, pickupChoices(await makePlaces()), productId, { personalization: { cardDesignId: card.id } });
  await update("products", productId, { picture: await newPicture(), hidden: 1 });
  await update("cardDesigns", card.id, { picture: await newPicture() });
  await insert("productPictures", { productId, picture: await newPicture() });
  await makeAddon((await makeCategory()).id, { picture: await newPicture() });
  for (const table of ["occasions", "galleryPhotos"]) await insert(table, { ...NAME, picture: await newPicture() });
  const words = { titleEn: "", titleAr: "", textEn: "", textAr: "", actionEn: "", actionAr: "" };
  await insert("slides", { ...words, path: "/", background: "#ffffff", picture: await newPicture() });
  await saveSettings({ logo: await newPicture() });
  const shown = stored();

  await newPicture();
  await sweepOn("2027-03-01");
  await sweepOn("2027-06-01");
  expect(stored()).toEqual(shown);
});

test("no other column is named like a picture's, which the sweep would have to be told of", async () => {
  const columns = (await db().withoutPlugins().introspection.getTables()).flatMap((table) =>
    table.columns.map(({ name }) => `${table.name}.${name}`),
  );
  // A download only remembers its picture, and fetches it again once it is gone.
  expect(columns.filter((name) => /(picture|image|photo|avatar|logo)$/.test(name)).sort()).toEqual([
    ...["addons.picture", "card_designs.picture", "customers.avatar", "gallery_photos.picture", "occasions.picture"],
    ...[
      "order_lines.card_image",
      "order_lines.picture",
      "picture_downloads.picture",
      "product_pictures.picture",
      "products.picture",
    ],
    "reviews.picture",
    "seasons.picture",
    "slides.picture",
    "variants.picture",
  ]);
});

test("a picture that is put back in use gets its 30 days again", async () => {
  const picture = await newPicture();
  await sweepOn("2027-03-01");
  const productId = await makeProduct({ picture });
  await sweepOn("2027-04-01");
  await update("products", productId, { picture: null });
  await sweepOn("2027-04-02");
  expect(stored()).toEqual([picture]);
  await sweepOn("2027-05-02");
  expect(stored()).toEqual([]);
});

test("a picture that is spared while the sweep runs is not removed", async () => {
  const picture = await newPicture();
  await sweepOn("2027-03-01");
  const { list } = fileStore();
  vi.spyOn(fileStore(), "list").mockImplementationOnce(async function* (folder) {
    yield* list(folder);
    await unmarkPicture(picture);
  });
  await sweepOn("2027-04-01");
  expect(stored()).toEqual([picture]);
});
