import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { BURGUNDY, darken, EMERALD, GOLD, IVORY, lighten, NAVY, POWDER_PINK, TONES } from "../canvas/colour";
import { polar, starOutline } from "../canvas/geometry";
import { lifted } from "../canvas/paint";
import { lying, type Pictures, standing } from "../canvas/picture";
import { cycle, jitter } from "../canvas/random";
import { circle, group, line, ovalOutline, place, type Svg, shape, times } from "../canvas/svg";
import { giftBox, grid, heartBox } from "../containers/open-box";
import { hoop } from "../containers/vessel";
import { head, posy } from "../flowers/arrangements";
import { rose } from "../flowers/rose";
import { taifRose } from "../flowers/ruffled";
import { dallah, finjan } from "../gifts/coffee";
import { goldLeafPaint } from "../gifts/ornaments";
import { cakeStand, ring } from "../sweets/cake";
import { CHOCOLATES, foilBall, paperCup, praline, truffle } from "../sweets/confections";
import { bowlOfDates, date, SUKKARI, strawberry, stuffedDate } from "../sweets/fruit";

function stuffedDateTray(): Svg {
  const around = (count: number, radius: number, draw: (index: number) => Svg): Svg =>
    times(count, (index) =>
      place({ ...polar(radius, (index * 360) / count), turn: (index * 360) / count }, draw(index)),
    );
  return group(
    lifted(14, shape(starOutline(40, 376, 364), goldLeafPaint())),
    circle(0, 0, 336, lighten(GOLD, 0.45)),
    line(ovalOutline(0, 0, 336), darken(GOLD, 0.2), 4),
    around(60, 351, () => circle(0, 0, 4, darken(GOLD, 0.25))),
    around(21, 268, stuffedDate),
    around(12, 146, stuffedDate),
    head(taifRose, { scale: 0.74 }),
  );
}

export function coffeeAndDates(): Svg {
  return group(
    place({ x: -30, y: -70, scale: 1.1 }, dallah()),
    place({ x: 205, y: 4, scale: 0.92 }, bowlOfDates(EMERALD, hoop(156, 92, GOLD, 6))),
    place({ x: -270, y: -22 }, finjan()),
    place({ x: -150, y: 20 }, finjan()),
  );
}

export function chocolatePyramid(): Svg {
  const layers = times(7, (layer) => {
    const radius = 252 - layer * 39;
    return ring(radius, 36 + layer * 62, Math.max(2, Math.round(radius / 13)), () =>
      foilBall(layer % 2 ? "#e2b9a6" : GOLD),
    );
  });
  return cakeStand(IVORY, layers, place({ y: -478, scale: 0.72 }, posy([rose(TONES.cream), rose(TONES.blush)])));
}

export const chocolatePictures: Pictures = {
  "belgian-praline-box": lying(GROUNDS.peach, () => giftBox(NAVY, GOLD, grid(4, 4, 126, praline))),
  "sukkari-dates": lying(GROUNDS.butter, () =>
    giftBox(
      EMERALD,
      GOLD,
      times(28, (index) =>
        place(
          { x: ((index % 7) - 3) * 71, y: (Math.floor(index / 7) - 1.5) * 126, turn: jitter(9), scale: 1.06 },
          date(SUKKARI),
        ),
      ),
    ),
  ),
  "stuffed-date-tray": lying(GROUNDS.sage, stuffedDateTray),
  "truffle-heart": lying(GROUNDS.rose, () =>
    heartBox(BURGUNDY, (index) => place({ scale: 0.88 }, paperCup(), truffle(index))),
  ),
  "chocolate-strawberries": lying(GROUNDS.pink, () =>
    giftBox(
      POWDER_PINK,
      BURGUNDY,
      grid(3, 3, 168, (index) =>
        place(
          { scale: 1.32 },
          paperCup(),
          place({ turn: jitter(20), scale: 0.92 }, strawberry(cycle(CHOCOLATES, index + Math.floor(index / 3)))),
        ),
      ),
    ),
  ),
  "coffee-and-dates-set": standing(GROUNDS.sage, coffeeAndDates),
  "celebration-chocolate-stand": standing(GROUNDS.lilac, chocolatePyramid),
};
