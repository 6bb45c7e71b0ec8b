import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { BURGUNDY, darken, EMERALD, GOLD, IVORY, MINT, POWDER_BLUE, POWDER_PINK, TONES, WHITE } from "../canvas/colour";
import { bandOutline, heartOutline, starOutline } from "../canvas/geometry";
import { sphere } from "../canvas/paint";
import { lying, type Pictures, SMALL, standing } from "../canvas/picture";
import { each, ellipse, group, line, place, type Svg, shape } from "../canvas/svg";
import { giftBox, grid } from "../containers/open-box";
import { bow } from "../containers/ribbon";
import { glassVase, hoop, PROFILES, vessel } from "../containers/vessel";
import { balloonBunch, glint } from "../gifts/balloons";
import { flame, star } from "../gifts/ornaments";
import { teddy } from "../gifts/teddy";
import { cakeStand } from "../sweets/cake";
import { macaron, praline } from "../sweets/confections";
import { bowlOfDates } from "../sweets/fruit";

function foilBalloon(outline: string, colour: string, knot: number): Svg {
  return place(
    { y: -110 },
    line(`M0 ${knot}C-50 330 60 390 -10 520`, GOLD, 5),
    line(outline, darken(colour, 0.15), 12),
    shape(outline, sphere(colour, 0.5)),
    glint(-90, -70, 44),
    place({ y: 262, scale: 0.6 }, bow(IVORY)),
  );
}

function macarons(): Svg {
  const stack = [
    [-140, -40, "#bcd494"],
    [140, -40, "#c9b2e6"],
    [-130, -150, "#f8dc8a"],
    [132, -150, "#f5c09c"],
    [0, -260, "#f2a2bb"],
  ] as const;
  return place(
    { y: -100 },
    cakeStand(
      IVORY,
      each(stack, ([x, y, colour]) => place({ x, y }, macaron(colour))),
    ),
  );
}

export function pastelBalloons(): Svg {
  const balloons = [
    { x: -110, y: -670, colour: MINT },
    { x: 110, y: -680, colour: "#f6dc9a" },
    { x: -200, y: -470, colour: "#cfbcec" },
    { x: 200, y: -480, colour: POWDER_BLUE },
    { x: 0, y: -480, colour: "#f4b4c4" },
  ];
  return place({ y: -10 }, balloonBunch(balloons, 1.25), place({ y: -60, scale: 0.6 }, bow(GOLD)));
}

function oudCandle(): Svg {
  const label =
    shape(bandOutline(200, 110, 270), IVORY) +
    hoop(200, 122, GOLD, 4) +
    hoop(200, 258, GOLD, 4) +
    place({ y: -142 }, star(46, 8));
  const contents = group(
    ellipse(0, 8, 190, 42, TONES.cream.mid),
    ellipse(0, 8, 80, 18, WHITE, 0.6),
    line("M0 8V-24", "#3a2418", 6),
    place({ y: -14, scale: 2.8 }, flame()),
  );
  return place(
    { y: -90 },
    vessel(
      [
        [188, 0],
        [198, 30],
        [200, 200],
        [200, 390],
      ],
      "#7d4420",
      { pattern: label, contents },
    ),
  );
}

export const addonPictures: Pictures = {
  "addon-pralines": lying(
    GROUNDS.peach,
    () => giftBox(BURGUNDY, GOLD, place({ scale: 2 }, grid(2, 2, 126, praline))),
    SMALL,
  ),
  "addon-macarons": standing(GROUNDS.pink, macarons, SMALL),
  "addon-dates": standing(
    GROUNDS.butter,
    () => place({ y: -160, scale: 2 }, bowlOfDates(EMERALD, hoop(156, 92, GOLD, 6))),
    SMALL,
  ),
  "addon-heart-balloon": lying(GROUNDS.rose, () => foilBalloon(heartOutline(270), "#d42544", 240), SMALL),
  "addon-star-balloon": lying(GROUNDS.sky, () => foilBalloon(starOutline(5, 300, 165), "#e2b84e", 160), SMALL),
  "addon-pastel-balloons": standing(GROUNDS.blush, pastelBalloons, SMALL),
  "addon-glass-vase": standing(
    GROUNDS.sand,
    () =>
      place(
        { y: -50, scale: 1.7 },
        glassVase(PROFILES.teardrop, 0),
        place({ y: -308, scale: 0.6 }, hoop(118, 14, POWDER_PINK, 20), place({ y: 14 }, bow(POWDER_PINK))),
      ),
    SMALL,
  ),
  "addon-teddy": standing(GROUNDS.sage, () => place({ y: -30, scale: 1.05 }, teddy()), SMALL),
  "addon-candle": standing(GROUNDS.lilac, oudCandle, SMALL),
};
