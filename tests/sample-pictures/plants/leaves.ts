import { darken, LEAF, lighten, STEM, TONES, WHITE } from "../canvas/colour";
import { across, clipped, diagonal, pierced, upwards } from "../canvas/paint";
import { jitter, pick } from "../canvas/random";
import { each, ellipse, group, line, place, type Svg, shape, times, withMirrorImage } from "../canvas/svg";

const MONSTERA = "M0 0C40 56 134 40 138 -56C140 -140 60 -206 0 -244C-60 -206 -140 -140 -138 -56C-134 40 -40 56 0 0Z";
const MONSTERA_SLITS = [
  "M52 -6Q96 -4 142 30L150 4Q100 -20 52 -14Z",
  "M40 -46Q100 -60 156 -48L154 -72Q96 -76 40 -54Z",
  "M34 -88Q84 -116 138 -124L126 -146Q76 -128 32 -96Z",
  "M24 -134Q56 -168 96 -190L78 -204Q46 -174 20 -140Z",
];

export function monsteraLeaf(): Svg {
  const colour = pick(["#2a6b45", "#357c4e", "#23603f"]);
  const holes = withMirrorImage(
    each(MONSTERA_SLITS, (slit) => shape(slit, "#000000") + line(slit, "#000000", 2)),
    times(2, (index) => place({ x: 22 - index * 4, y: -44 - index * 38, turn: -25 }, ellipse(0, 0, 8, 4, "#000000"))),
  );
  const veins = withMirrorImage(
    times(4, (index) =>
      line(
        `M0 ${-14 - index * 38}q50 ${-18 - index * 9} ${124 - index * 22} ${-10 - index * 19}`,
        lighten(colour, 0.35),
        1.6,
        0.5,
      ),
    ),
  );
  return pierced(
    holes,
    shape(MONSTERA, diagonal(lighten(colour, 0.22), colour, darken(colour, 0.25))),
    veins,
    line("M0 0V-232", lighten(colour, 0.45), 3.5, 0.8),
  );
}

export function snakeLeaf(length: number): Svg {
  const tip = jitter(26);
  const outline = `M-20 40C-40 ${-length * 0.3} -66 ${-length * 0.68} ${tip} ${-length}C58 ${-length * 0.66} 42 ${-length * 0.3} 20 40Z`;
  const bands = times(Math.round(length / 27), (index) =>
    line(
      `M-60 ${-index * 27}${times(10, (step) => `l12 ${(step % 2 ? 6 : -6) + jitter(4)}`)}`,
      "#a5c796",
      7 + jitter(3),
      0.42,
    ),
  );
  return group(
    shape(outline, across("#3f7c4e", "#1f4f35", "#2f6842")),
    clipped(outline, bands, line(outline, "#dccb5c", 14)),
  );
}

export function peaceLilyFlower(): Svg {
  const sail = "M0 0C-62 -24 -54 -104 8 -156C44 -104 62 -26 0 0Z";
  return group(
    shape(sail, upwards("#cfe0b0", TONES.white.mid, WHITE, WHITE)),
    line(sail, TONES.white.deep, 1.2, 0.6),
    line("M0 0Q-4 -80 8 -150", STEM, 1.2, 0.4),
    line("M0 -12L-2 -72", "#e6cd6e", 13),
    times(7, (index) => ellipse(index % 2 ? 2 : -4, -18 - index * 8, 2, 2, "#b99a3a")),
  );
}

export function orchidLeaf(): Svg {
  return group(
    shape("M0 10C30 -90 170 -120 250 -30C180 10 80 24 0 10Z", upwards(darken(LEAF, 0.3), LEAF, lighten(LEAF, 0.22))),
    line("M6 4Q120 -76 242 -32", darken(LEAF, 0.35), 2.5, 0.6),
  );
}
