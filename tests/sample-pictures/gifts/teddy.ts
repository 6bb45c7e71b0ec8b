import { BURGUNDY, WHITE } from "../canvas/colour";
import { floorShadow, lifted, sphere } from "../canvas/paint";
import { circle, ellipse, group, line, place, type Svg, shape, times, withMirrorImage } from "../canvas/svg";
import { bow } from "../containers/ribbon";

const FUR = "#d6a572";
const PALE_FUR = "#f5e2c4";
const FEATURES = "#3a2418";

export function teddy(ribbon = BURGUNDY): Svg {
  const fur = sphere(FUR, 0.25);
  const foot = place(
    { x: 158, y: -82, turn: 20 },
    ellipse(0, 0, 88, 100, fur),
    ellipse(0, 22, 44, 46, PALE_FUR),
    times(3, (index) => circle((index - 1) * 36, index === 1 ? -56 : -44, 14, PALE_FUR)),
  );
  const face = group(
    ellipse(0, -462, 76, 62, sphere(PALE_FUR)),
    shape("M-27 -494Q0 -506 27 -494Q22 -468 0 -464Q-22 -468 -27 -494Z", FEATURES),
    withMirrorImage(
      line("M0 -466V-448Q16 -428 34 -446", FEATURES, 5),
      circle(68, -540, 15, FEATURES),
      ellipse(112, -480, 26, 17, "#e58a80", 0.4),
    ),
    times(2, (index) => circle(index * 136 - 73, -545, 4.5, WHITE)),
  );
  return group(
    floorShadow(220),
    ellipse(0, -200, 168, 196, fur),
    ellipse(0, -176, 104, 124, PALE_FUR),
    lifted(7, withMirrorImage(place({ x: 162, y: -266, turn: -28 }, ellipse(0, 0, 56, 112, fur)), foot)),
    withMirrorImage(circle(132, -644, 64, fur), circle(132, -644, 35, PALE_FUR)),
    lifted(8, ellipse(0, -520, 176, 156, fur)),
    face,
    place({ y: -358, scale: 0.9 }, bow(ribbon, 0.8)),
  );
}
