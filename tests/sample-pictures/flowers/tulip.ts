import { mix, type Tone } from "../canvas/colour";
import { diagonal, lifted, upwards } from "../canvas/paint";
import { between } from "../canvas/random";
import { group, line, place, shape, times } from "../canvas/svg";
import type { Bloom } from "./bloom";

const BACK_PETAL = "M0 80C-64 50 -54 -60 0 -102C54 -60 64 50 0 80Z";
const SIDE_PETAL = "M4 88C-78 92 -80 -14 -46 -92C10 -66 44 30 4 88Z";
const FRONT_PETAL = "M0 90C-58 80 -52 -26 0 -78C52 -26 58 80 0 90Z";

export function tulip({ deep, mid, light }: Tone): Bloom {
  return () => {
    const side = group(shape(SIDE_PETAL, diagonal(light, mid, mix(mid, deep, 0.7))), line(SIDE_PETAL, light, 1.4, 0.6));
    const opening = between(-3, 4);
    const front = group(
      shape(FRONT_PETAL, upwards(mix(mid, deep, 0.35), mid, mix(mid, light, 0.5), light)),
      line(FRONT_PETAL, light, 1.4, 0.7),
      times(5, (index) => line(`M0 84Q${(index - 2) * 22} 20 ${(index - 2) * 5} -50`, light, 1.5, 0.35)),
    );
    return group(
      shape(BACK_PETAL, upwards(deep, deep, mid)),
      place({ turn: opening, mirror: true }, side),
      place({ turn: -opening }, side),
      lifted(3, place({ x: between(-8, 8) }, front)),
    );
  };
}
