import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { BLACK, BURGUNDY, EMERALD, GOLD, IVORY, KRAFT, MINT, NAVY, STEM, TONES } from "../canvas/colour";
import { cylinder, floorShadow } from "../canvas/paint";
import { type Picture, type Pictures, standing } from "../canvas/picture";
import { boxOutline, circle, group, line, place, type Svg, shape, times } from "../canvas/svg";
import { bow } from "../containers/ribbon";
import { type Wrapping, wrapped } from "../containers/wrap";
import { type Dome, dome, tulipBunch } from "../flowers/arrangements";
import { eucalyptus, lavender, ruscus } from "../flowers/foliage";
import { hydrangea } from "../flowers/hydrangea";
import { lily, lilyBud } from "../flowers/lily";
import { orchid } from "../flowers/orchid";
import { daisy, gerbera, sunflower } from "../flowers/rayed";
import { rose } from "../flowers/rose";
import { peony, taifRose } from "../flowers/ruffled";

const { blue, blush, coral, cream, fuchsia, lilac, peach, pink, purple, red, white, yellow } = TONES;
const SNOW = "#fbf8f4";

function bouquet(ground: string, wrapping: Wrapping, flowers: Dome): Picture {
  return standing(ground, () => wrapped(wrapping, place({ y: -378 }, dome(flowers))));
}

function bridalBouquet(): Svg {
  const satin = "#e3cba4";
  return group(
    floorShadow(90),
    times(11, (index) =>
      line(`M${(index - 5) * -5} -330L${(index - 5) * 10} ${-4 - (index % 3) * 3}`, index % 2 ? STEM : "#4c7f4a", 10),
    ),
    place(
      { y: -190 },
      shape(boxOutline(80, 220, 12), cylinder(satin)),
      times(
        6,
        (index) => line(`M-39 ${index * 32 - 64}l78 -16`, "#b79b6e", 1.5, 0.6) + circle(0, index * 32 - 72, 5, SNOW),
      ),
    ),
    place({ y: -240, scale: 1.2 }, bow(satin, 1.35)),
    place(
      { y: -520 },
      dome({ blooms: [peony(white), rose(cream), rose(white)], count: 14, rx: 225, ry: 175, babysBreath: 9 }),
    ),
  );
}

export const bouquetPictures: Pictures = {
  "midnight-red-roses": bouquet(
    GROUNDS.rose,
    { paper: BLACK, ribbon: BURGUNDY },
    { blooms: [rose(red)], count: 19, babysBreath: 7 },
  ),
  "sunflower-morning": bouquet(
    GROUNDS.butter,
    { paper: KRAFT, ribbon: EMERALD },
    { blooms: [sunflower], count: 8, rx: 190, ry: 150, babysBreath: 5 },
  ),
  "orchid-bouquet": bouquet(
    GROUNDS.lilac,
    { paper: IVORY, ribbon: "#6d2f82" },
    { blooms: [orchid(purple), orchid(white), orchid(purple)], count: 17, sprigs: [ruscus] },
  ),
  "taif-roses": bouquet(
    GROUNDS.sage,
    { paper: SNOW, ribbon: BURGUNDY },
    { blooms: [taifRose], count: 21, sprigs: [ruscus] },
  ),
  "pink-tulip-bouquet": standing(GROUNDS.pink, () =>
    wrapped({ paper: SNOW, ribbon: "#d9769b" }, place({ y: -120 }, tulipBunch([pink, blush, TONES.taif], 410, 30))),
  ),
  "peony-cloud": bouquet(
    GROUNDS.blush,
    { paper: "#dfaab2", ribbon: IVORY },
    { blooms: [peony(blush), peony(pink), peony(blush)], count: 8, rx: 190, ry: 150 },
  ),
  "white-lily-bouquet": bouquet(
    GROUNDS.sage,
    { paper: EMERALD, ribbon: GOLD },
    { blooms: [lily(white)], count: 8, sprigs: [() => lilyBud(white), ruscus] },
  ),
  "peach-and-cream-roses": bouquet(
    GROUNDS.peach,
    { paper: IVORY, ribbon: "#d98a66" },
    { blooms: [rose(peach), rose(cream)], count: 16, babysBreath: 5 },
  ),
  "lavender-dusk": bouquet(
    GROUNDS.lilac,
    { paper: "#cdbfe0", ribbon: "#5d4390" },
    { blooms: [rose(lilac)], count: 15, rx: 195, ry: 145, sprigs: [lavender], babysBreath: 6 },
  ),
  "blue-hydrangea-bouquet": bouquet(
    GROUNDS.sky,
    { paper: NAVY, ribbon: GOLD },
    { blooms: [hydrangea(blue), rose(white)], count: 12, rx: 205, ry: 150 },
  ),
  "daisy-meadow": bouquet(
    GROUNDS.butter,
    { paper: MINT, ribbon: "#e2b336" },
    { blooms: [daisy], count: 27, sprigs: [lavender] },
  ),
  "gerbera-carnival": bouquet(
    GROUNDS.peach,
    { paper: "#f3d9c4", ribbon: fuchsia.mid },
    { blooms: [gerbera(coral), gerbera(yellow), gerbera(fuchsia)], count: 14, sprigs: [ruscus, eucalyptus] },
  ),
  "ivory-bridal-bouquet": standing(GROUNDS.rose, bridalBouquet),
  "fifty-red-roses": bouquet(
    GROUNDS.sand,
    { paper: SNOW, ribbon: red.mid },
    { blooms: [rose(red)], count: 50, rx: 262, ry: 195, sprigs: [] },
  ),
};
