import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { CLAY, GOLD, IVORY, MINT, POWDER_PINK, STEM, TONES } from "../canvas/colour";
import { metal } from "../canvas/paint";
import { type Pictures, standing } from "../canvas/picture";
import { circle, each, ellipse, group, line, place, type Svg, times } from "../canvas/svg";
import { glassVase, hoop, PROFILES, vessel } from "../containers/vessel";
import { collarLeaf, dome, head, tulipBunch } from "../flowers/arrangements";
import type { Bloom } from "../flowers/bloom";
import { eucalyptus, lavender, ruscus } from "../flowers/foliage";
import { hydrangea } from "../flowers/hydrangea";
import { lily, lilyBud } from "../flowers/lily";
import { gerbera, sunflower } from "../flowers/rayed";
import { rose } from "../flowers/rose";
import { peony } from "../flowers/ruffled";
import { tulip } from "../flowers/tulip";

const { blue, coral, cream, lilac, peach, pink, taif, white, yellow } = TONES;
const INDIGO = "#33508f";

export function whiteRoseVase(): Svg {
  return (
    glassVase(PROFILES.teardrop, 11) +
    place({ y: -505 }, dome({ blooms: [rose(white)], count: 19, ry: 150, babysBreath: 5 }))
  );
}

export function springTulipVase(): Svg {
  return place({ y: -310 }, tulipBunch([yellow, coral, pink], 420, 70)) + glassVase(PROFILES.straight, 13);
}

export function pinkLilyVase(): Svg {
  return (
    glassVase(PROFILES.trumpet, 6) +
    place(
      { y: -515 },
      dome({ blooms: [lily(taif, 12)], count: 8, rx: 205, ry: 150, sprigs: [() => lilyBud(pink), ruscus] }),
    )
  );
}

export function hydrangeaInPorcelain(): Svg {
  const motif =
    times(8, (index) => place({ turn: index * 45 }, ellipse(0, -22, 6, 14, INDIGO))) + circle(0, 0, 5, INDIGO);
  const pattern = group(
    each(
      [
        [112, 28],
        [120, 42],
        [166, 226],
        [162, 238],
      ] as const,
      ([radius, height]) => hoop(radius, height, INDIGO, 4),
    ),
    times(5, (index) =>
      place({ x: (index - 2) * 78, y: -104 - (index - 2) ** 2 * 6, scale: index % 2 ? 0.7 : 1.1 }, motif),
    ),
  );
  return (
    vessel(PROFILES.jar, "#fafafa", { pattern }) +
    place(
      { y: -515 },
      dome({ blooms: [hydrangea(blue), hydrangea(lilac), hydrangea(blue)], count: 7, rx: 185, ry: 140 }),
    )
  );
}

export function sunflowersInClay(): Svg {
  const zigzag = line(
    `M-180 -150${times(12, (index) => `l15 ${-22 + (5.5 - index) * 0.9}l15 ${22 + (5.5 - index) * 0.9}`)}`,
    IVORY,
    4,
  );
  const pattern = group(hoop(168, 200, IVORY, 5), hoop(154, 120, IVORY, 5), zigzag);
  return (
    vessel(PROFILES.jar, CLAY, { pattern }) +
    place({ y: -520 }, dome({ blooms: [sunflower], count: 7, rx: 195, ry: 145, sprigs: [ruscus] }))
  );
}

export function coralPeonyBowl(): Svg {
  return group(
    vessel(PROFILES.footedBowl, GOLD, { paint: metal() }),
    place(
      { y: -395 },
      dome({
        blooms: [peony(coral), rose(peach), peony(coral), peony(peach)],
        count: 12,
        rx: 250,
        ry: 160,
        sprigs: [eucalyptus, ruscus],
      }),
    ),
  );
}

function budVase(colour: string, bloom: Bloom, height: number, lean: number): Svg {
  const contents = group(
    line(`M0 20Q0 ${-height / 2} ${lean} ${-height}`, STEM, 8),
    place({ y: -height * 0.22, turn: -46 }, collarLeaf(120)),
    place({ x: lean * 0.14, y: -height * 0.38, turn: 50 }, collarLeaf(104)),
    head(bloom, { x: lean, y: -height, turn: lean / 4, scale: 1 }),
  );
  return vessel(PROFILES.bottle, colour, { contents });
}

function threeBudVases(): Svg {
  return group(
    place({ y: -30, scale: 1.12 }, budVase(IVORY, rose(pink), 320, 4)),
    place({ x: -215, scale: 0.94 }, budVase(MINT, tulip(yellow), 250, -34)),
    place({ x: 215, scale: 0.98 }, budVase(POWDER_PINK, gerbera(coral), 205, 30)),
  );
}

export const vasePictures: Pictures = {
  "white-rose-vase": standing(GROUNDS.sage, whiteRoseVase),
  "spring-tulip-vase": standing(GROUNDS.butter, springTulipVase),
  "pink-lily-vase": standing(GROUNDS.pink, pinkLilyVase),
  "hydrangea-in-porcelain": standing(GROUNDS.sky, hydrangeaInPorcelain),
  "lilac-garden-vase": standing(GROUNDS.lilac, () =>
    group(
      glassVase(PROFILES.jar, 11),
      place(
        { y: -515 },
        dome({
          blooms: [rose(lilac), rose(cream), rose(lilac), rose(pink)],
          count: 18,
          ry: 150,
          sprigs: [lavender, eucalyptus],
          babysBreath: 4,
        }),
      ),
    ),
  ),
  "sunflowers-in-clay": standing(GROUNDS.sand, sunflowersInClay),
  "coral-peony-bowl": standing(GROUNDS.peach, coralPeonyBowl),
  "three-bud-vases": standing(GROUNDS.blush, threeBudVases),
};
