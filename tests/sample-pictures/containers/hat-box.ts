import { darken, SHADOW } from "../canvas/colour";
import { bandOutline, FORESHORTENING } from "../canvas/geometry";
import { blurred, clipped, cylinder, floorShadow, metal } from "../canvas/paint";
import { ellipse, group, place, type Svg, shape } from "../canvas/svg";
import { bow } from "./ribbon";

const RADIUS = 228;
const HEIGHT = 305;

/** `flowers` is drawn with its origin in the middle of the opening. */
export function hatBox(colour: string, ribbon: string, flowers: Svg, flowersInside = false): Svg {
  const side = bandOutline(RADIUS, 0, HEIGHT);
  const front = group(
    shape(side, cylinder(colour)),
    clipped(side, blurred(18, ellipse(0, 20 - HEIGHT, RADIUS, 70, SHADOW, flowersInside ? 0 : 0.3))),
    shape(bandOutline(RADIUS + 1, 0, 7), metal()),
    shape(bandOutline(RADIUS + 1, HEIGHT - 7, HEIGHT), metal()),
    shape(bandOutline(RADIUS + 1, 104, 138), metal()),
    place({ y: -66, scale: 0.8 }, bow(ribbon, 0.9)),
  );
  const contents = place({ y: -HEIGHT }, flowers);
  return place(
    { y: -28 },
    floorShadow(RADIUS + 20),
    ellipse(0, -HEIGHT, RADIUS, RADIUS * FORESHORTENING, darken(colour, 0.5)),
    flowersInside ? contents + front : front + contents,
  );
}
