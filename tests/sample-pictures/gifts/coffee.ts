import { darken, EMERALD, GOLD, IVORY, lighten, WHITE } from "../canvas/colour";
import { starOutline } from "../canvas/geometry";
import { metal, sphere } from "../canvas/paint";
import { circle, each, ellipse, group, line, place, type Svg, shape, times } from "../canvas/svg";
import { hoop, type Profile, vessel } from "../containers/vessel";

const DALLAH: Profile = [
  [128, 0],
  [142, 50],
  [122, 140],
  [68, 260],
  [70, 340],
  [96, 420],
];
const FINJAN: Profile = [
  [30, 0],
  [38, 12],
  [54, 48],
  [64, 92],
];

export function dallah(): Svg {
  const engraving = darken(GOLD, 0.38);
  const handle = "M84 -396C210 -470 262 -380 210 -280C180 -220 170 -150 128 -104";
  const pattern = group(
    each(
      [
        [142, 44],
        [140, 56],
        [122, 140],
        [70, 262],
        [68, 276],
        [72, 340],
      ] as const,
      ([radius, height]) => hoop(radius, height, engraving, 3),
    ),
    times(7, (index) =>
      place({ x: (index - 3) * 38, y: -68 - (index - 3) ** 2 * 2.2 }, shape(starOutline(8, 15, 9), engraving, 0.7)),
    ),
  );
  return group(
    line(handle, darken(GOLD, 0.2), 22),
    line(handle, lighten(GOLD, 0.3), 9),
    shape(
      "M-60 -286C-140 -300 -150 -380 -186 -420C-210 -446 -246 -440 -282 -408C-262 -480 -190 -506 -142 -456C-118 -430 -104 -416 -80 -412Z",
      metal(),
    ),
    vessel(DALLAH, GOLD, { paint: metal(), pattern }),
    shape("M-94 -422C-84 -486 -26 -490 -14 -548H14C26 -490 84 -486 94 -422Q0 -380 -94 -422Z", metal()),
    shape("M-11 -570L0 -660L11 -570Z", metal()),
    circle(0, -560, 22, sphere(GOLD, 0.6)),
  );
}

export function finjan(): Svg {
  const pattern =
    hoop(62, 78, GOLD, 5) +
    times(5, (index) =>
      place({ x: (index - 2) * 22, y: -36 - (index - 2) ** 2 * 1.6 }, shape(starOutline(4, 11, 5), EMERALD)),
    );
  return vessel(FINJAN, lighten(IVORY, 0.5), {
    pattern,
    contents: ellipse(0, 0, 60, 14, WHITE) + ellipse(0, 4, 52, 11, "#c08f3e"),
  });
}
