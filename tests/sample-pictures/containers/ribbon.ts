import { darken, lighten } from "../canvas/colour";
import { across, diagonal, lifted, upwards } from "../canvas/paint";
import { boxOutline, group, line, place, type Svg, shape, withMirrorImage } from "../canvas/svg";

/** A satin bow about 220 wide, knotted at the origin. */
export function bow(colour: string, tailLength = 1): Svg {
  const [shade, sheen] = [darken(colour, 0.28), lighten(colour, 0.3)];
  const tail = shape("M-6 0C6 46 34 70 36 128L54 108L78 118C70 60 34 40 14 -4Z", upwards(colour, sheen, colour, shade));
  const loop = group(
    shape("M4 -6C34 -48 96 -66 108 -30C118 6 92 30 4 8Z", across(shade, colour, sheen, colour, shade)),
    shape("M10 4C44 -6 84 -4 104 4C88 24 50 20 10 8Z", darken(colour, 0.42)),
    line("M14 -6Q36 -22 58 -26", shade, 2, 0.5),
  );
  return lifted(
    4,
    place({ squash: tailLength }, tail),
    place({ squash: tailLength * 0.9, mirror: true }, tail),
    withMirrorImage(loop),
    shape(boxOutline(32, 36, 12), diagonal(sheen, colour, shade)),
  );
}
