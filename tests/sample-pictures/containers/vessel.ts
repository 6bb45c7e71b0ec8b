import { darken, KRAFT, lighten, mix, STEM, WHITE } from "../canvas/colour";
import { curveThrough, FORESHORTENING, lerp, type Pair } from "../canvas/geometry";
import { across, blurred, clipped, cylinder, floorShadow, upwards } from "../canvas/paint";
import { cycle, jitter } from "../canvas/random";
import { boxOutline, ellipse, faded, group, line, ovalOutline, place, type Svg, shape, times } from "../canvas/svg";

/** The right-hand edge of a turned vessel, as radius and height from its foot to its mouth. */
export type Profile = readonly Pair[];

export const PROFILES = {
  teardrop: [
    [88, 0],
    [128, 50],
    [132, 140],
    [92, 260],
    [70, 330],
    [88, 385],
  ],
  straight: [
    [104, 0],
    [110, 30],
    [112, 180],
    [116, 340],
  ],
  trumpet: [
    [84, 0],
    [84, 40],
    [62, 180],
    [70, 310],
    [104, 410],
  ],
  jar: [
    [92, 0],
    [140, 80],
    [168, 190],
    [140, 280],
    [88, 325],
    [96, 375],
  ],
  footedBowl: [
    [112, 0],
    [86, 20],
    [36, 48],
    [44, 92],
    [160, 150],
    [214, 260],
  ],
  lowBowl: [
    [70, 0],
    [84, 16],
    [140, 56],
    [168, 120],
  ],
  bottle: [
    [52, 0],
    [78, 50],
    [72, 130],
    [28, 205],
    [22, 260],
    [30, 290],
  ],
  pot: [
    [108, 0],
    [126, 40],
    [146, 140],
    [152, 235],
  ],
  basket: [
    [176, 0],
    [200, 50],
    [226, 150],
    [238, 245],
  ],
} satisfies Record<string, Profile>;

function measure(profile: Profile): { foot: number; mouth: number; height: number; belly: number } {
  const [mouth, height] = cycle(profile, profile.length - 1);
  return { foot: cycle(profile, 0)[0], mouth, height, belly: Math.max(...profile.map(([radius]) => radius)) };
}

function vesselOutline(profile: Profile): string {
  const { foot, mouth, height } = measure(profile);
  const right = curveThrough(profile.map(([radius, up]) => [radius, -up]));
  const left = curveThrough(profile.map(([radius, up]): Pair => [-radius, -up]).reverse());
  const arc = (radius: number): string => `A${radius} ${radius * FORESHORTENING} 0 0`;
  return `M${foot} 0${right}${arc(mouth)} 1 ${-mouth} ${-height}${left}${arc(foot)} 0 ${foot} 0Z`;
}

function gleam(profile: Profile, opacity: number): Svg {
  const streak = profile.map(([radius, up]): Pair => [-radius * 0.72, -lerp(14, up, 0.86)]);
  return blurred(3, line(`M${cycle(streak, 0).join(" ")}${curveThrough(streak)}`, WHITE, 11, opacity));
}

/** A line that runs level around the front of a vessel. */
export function hoop(radius: number, height: number, colour: string, width: number): Svg {
  return line(`M${-radius} ${-height}A${radius} ${radius * FORESHORTENING} 0 0 0 ${radius} ${-height}`, colour, width);
}

interface Finish {
  paint?: string;
  pattern?: Svg;
  /** Drawn with its origin in the middle of the mouth, behind the front wall. */
  contents?: Svg;
}

export function vessel(
  profile: Profile,
  colour: string,
  { paint = cylinder(colour), pattern = "", contents = "" }: Finish = {},
): Svg {
  const { foot, mouth, height } = measure(profile);
  const outline = vesselOutline(profile);
  return group(
    floorShadow(foot + 16),
    ellipse(0, -height, mouth, mouth * FORESHORTENING, darken(colour, 0.55)),
    line(ovalOutline(0, -height, mouth - 2, mouth * FORESHORTENING), lighten(colour, 0.1), 6),
    place({ y: -height }, contents),
    shape(outline, paint),
    clipped(outline, pattern, gleam(profile, 0.22), shape(outline, upwards("#2b161426", "#2b161400", "#2b161400"))),
    hoop(mouth - 2, height, lighten(colour, 0.25), 6),
  );
}

export function basket(profile: Profile, contents = ""): Svg {
  const { mouth, height, belly } = measure(profile);
  const strand = shape(boxOutline(46, 19, 9), upwards(darken(KRAFT, 0.16), KRAFT, lighten(KRAFT, 0.3)));
  const weave = times(Math.ceil(height / 19) + 2, (row) =>
    times(15, (column) => {
      const x = (column - 7 + (row % 2) / 2) * 44;
      return place(
        { x, y: -row * 19 + belly * FORESHORTENING * (1 - (x / belly) ** 2 * 0.7), turn: (-x / belly) * 16 },
        strand,
      );
    }),
  );
  const roundness = shape(vesselOutline(profile), across("#3c200a55", "#3c200a00", "#3c200a00", "#3c200a77"));
  return (
    vessel(profile, darken(KRAFT, 0.35), { pattern: weave + roundness, contents }) + hoop(mouth, height, KRAFT, 16)
  );
}

export function glassVase(profile: Profile, stems: number): Svg {
  const { foot, mouth, height, belly } = measure(profile);
  const outline = vesselOutline(profile);
  const water = place({ y: -height * 0.2 }, shape(boxOutline(belly * 2, height * 0.8), upwards("#8fbdb8", "#c4dfdc")));
  const stalks = times(stems, (index, share) => {
    const side = share * 2 - 1;
    return line(
      `M${side * mouth * 0.62} ${-height - 40}L${-side * foot * 0.8 + jitter(10)} ${-8 + jitter(6)}`,
      mix(STEM, "#2f5f3c", (index % 3) / 3),
      7,
    );
  });
  return group(
    faded(0.7, floorShadow(foot + 16)),
    ellipse(0, -height, mouth, mouth * FORESHORTENING, "#d3e5e2", 0.7),
    line(ovalOutline(0, -height, mouth, mouth * FORESHORTENING), WHITE, 4),
    shape(outline, "#eef6f4", 0.8),
    stalks,
    clipped(
      outline,
      faded(stems > 0 ? 0.45 : 0, water),
      ellipse(0, 6, foot * 1.1, 26, "#a5c6c1", 0.7),
      line(outline, "#7fa9a5", 16, 0.3),
    ),
    shape(outline, across("#8fb8b455", "#ffffff44", "#ffffff00", "#6d9c9855")),
    gleam(profile, 0.85),
    line(outline, WHITE, 3, 0.95),
  );
}
