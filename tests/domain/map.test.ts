import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mapLinkOf } from "~/domain/delivery/places";
import { DEFAULT_VIEW, offsetInView, pointOnTile, tileAddress, tilesInView, zoomTo } from "~/domain/map/geometry";
import { descriptionAfterMove, hiddenValues, readPicker, withPin } from "~/domain/map/picker";
import { readSearchText } from "~/domain/map/search-text";
import { placeButton, readStep, tileButtonName } from "~/domain/map/steps";

const RIYADH = DEFAULT_VIEW.centre;

describe("the search box", () => {
  test.each([
    "24.7136, 46.6753",
    " (24.7136 46.6753) ",
    "\u200f٢٤٫٧١٣٦، ٤٦٫٦٧٥٣",
    "۲۴.۷۱۳۶،۴۶.۶۷۵۳",
    "24.7136° N, 46.6753° E",
    `24°42'48.96"N 46°40'31.08"E`,
    "https://maps.google.com/maps?q=24.7136%2C46.6753&z=17&hl=ar",
    "https://maps.google.com/?q=loc:24.7136,46.6753+(Home)&ll=24.1,46.1",
    "maps.google.com/maps?ll=24.7136,46.6753",
    "https://maps.google.com/maps?saddr=21.5,39.2&daddr=24.7136,46.6753",
    "https://www.google.com/maps/place/Name/@24.71,46.67,17z/data=!8m2!3d24.7136!4d46.6753",
    "https://www.google.com.sa/maps/@24.7136,46.6753,17z",
    "https://www.google.com/maps/search/24.7136,+46.6753",
    "https://www.google.com/maps/search/?api=1&query=24.7136%2C46.6753",
    "https://www.google.com/maps/dir/?api=1&destination=24.7136%2C46.6753",
    "https://www.google.com/maps/dir/21.5,39.2/24.7136,46.6753/@23.1,43.1,7z",
    "https://maps.apple.com/?ll=24.7136,46.6753&q=Name",
    "https://maps.apple.com/place?coordinate=24.7136%2C46.6753&name=Marked+Location",
    "موقع البيت https://maps.google.com/?q=24.7136,46.6753 حياكم",
  ])("%s is a point", (text) => {
    expect(readSearchText(text)).toEqual({ kind: "point", point: RIYADH });
  });

  test("south and west are negative", () => {
    for (const text of ["-33.5, -70.25", `33°30'S 70°15'W`]) {
      expect(readSearchText(text).point).toEqual({ latitude: -33.5, longitude: -70.25 });
    }
  });

  test.each([
    ["https://maps.app.goo.gl/AbC123", "shortLink"],
    ["goo.gl/maps/AbC123", "shortLink"],
    ["maps.apple/p/AbC123", "shortLink"],
    ["https://maps.google.com/?q=Kingdom+Centre&ftid=0x3e2f:0x1", "linkWithoutPosition"],
    ["https://goo.gl/AbC123", "linkWithoutPosition"],
    ["https://maps.app.goo.gl.shop.example/AbC123", "linkWithoutPosition"],
    ["https://maps.apple.com/place?place-id=I123", "linkWithoutPosition"],
    ["https://www.google.com/maps/dir/21.5,39.2/Riyadh/@23.1,43.1,7z", "linkWithoutPosition"],
    ["https://www.google.com/maps/place/%D8%A", "linkWithoutPosition"],
    ["https://shop.example/?q=24.7136,46.6753", "linkWithoutPosition"],
    ["124.7136, 46.6753", "offTheGlobe"],
  ])("%s cannot be used: %s", (text, problem) => {
    expect(readSearchText(text)).toEqual({ kind: "unusable", problem });
  });

  test.each(["Al Olaya", "12, 34", "شارع 30", ""])("'%s' is words", (words) => {
    expect(readSearchText(words)).toEqual({ kind: "words", words });
  });
});

test("an address's map link is its pin, or else its newest short link, on that link's own host", () => {
  const linkOf = (description, point = {}) => mapLinkOf({ description, ...point });
  expect(linkOf("goo.gl/maps/Old\nhttps://maps.app.goo.gl/New?g_st=iw")).toBe("https://maps.app.goo.gl/New");
  expect(linkOf("https://shop.example/maps.app.goo.gl/AbC")).toBe("https://maps.app.goo.gl/AbC");
  expect(linkOf("https://shop.example/AbC")).toBeUndefined();
  expect(linkOf("goo.gl/maps/Old", RIYADH)).toContain("24.7136%2C46.6753");
});

describe("tiles", () => {
  test("Riyadh is on the tile that Web Mercator gives it", () => {
    const tiles = tilesInView(DEFAULT_VIEW, 1, 1);
    expect(tiles.map((tile) => tileAddress("/{z}/{x}/{y}.png", tile))).toEqual(["/13/5158/3515.png"]);
  });

  test("a pin is shown on the pixel that was pressed", () => {
    const pixel = fc.integer({ min: 0, max: 255 });
    fc.assert(
      fc.property(fc.integer({ min: 5, max: 18 }), pixel, pixel, (zoom, x, y) => {
        const view = zoomTo(DEFAULT_VIEW, zoom);
        for (const tile of tilesInView(view, 880, 300)) {
          expect(offsetInView(pointOnTile(tile, { x, y }), view)).toEqual({ x: tile.x + x, y: tile.y + y });
        }
      }),
    );
  });

  test("none is asked for beyond the edge of the world", () => {
    const tiles = tilesInView({ centre: { latitude: 90, longitude: 180 }, zoom: 5 }, 880, 300);
    expect(tiles.map(({ column, row }) => `${column}/${row}`)).toEqual(["30/0", "31/0"]);
  });
});

describe("the picker's fields", () => {
  test("come back as they were sent", () => {
    const picker = withPin({ ...readPicker({}), answered: "Olaya" }, { latitude: 21.5, longitude: 39.2, name: "Home" });
    expect(readPicker(hiddenValues(picker))).toEqual(picker);
  });

  test("fall back when they make no sense", () => {
    expect(readPicker({ latitude: "24", longitude: "", mapCentre: "x,y" })).toEqual(readPicker({}));
    expect(readPicker({ mapCentre: "24,46", mapZoom: "1e9" }).view.zoom).toBe(18);
  });

  test("name the button that was pressed", () => {
    const place = { ...RIYADH, name: "Al Olaya, Riyadh" };
    const { name, value } = placeButton(place);
    const tile = tileButtonName({ zoom: 1, column: 1, row: 1 });
    expect(readStep({ [name]: value })).toEqual({ kind: "choose", place });
    expect(readStep({ [`${tile}.x`]: "128", [`${tile}.y`]: "0" }).point).toEqual({ latitude: 0, longitude: 90 });
    expect(readStep({ [`${tile}.x`]: "left", mapStep: "fly" })).toBeUndefined();
  });

  test("a description follows the pin only until the shopper writes in it", () => {
    const after = ["", " Old street\r\n", "Old street, green door"].map((description) =>
      descriptionAfterMove(description, "Old street", "New street"),
    );
    expect(after).toEqual(["New street", "New street", "Old street, green door"]);
  });
});
