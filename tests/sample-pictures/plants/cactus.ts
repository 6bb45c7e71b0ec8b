import { darken, lighten, TONES } from "../canvas/colour";
import { spiral } from "../canvas/geometry";
import { cylinder, lifted, sphere } from "../canvas/paint";
import { boxOutline, circle, each, ellipse, group, line, place, type Svg, shape, times } from "../canvas/svg";
import { head } from "../flowers/arrangements";
import { gerbera } from "../flowers/rayed";

const GREEN = "#5b9668";
const SPINE = "#fbf3d5";

function ribbed(width: number, height: number): Svg {
  const ribs = times(5, (index) => {
    const x = ((index - 2) * width) / 5.4;
    const bulge = (share: number): number => x * Math.sin(Math.PI * share) ** (width / height / 2);
    const steps = Math.round(height / 30);
    const rib = times(25, (step, share) => `${step ? "L" : "M"}${bulge(0.001 + share * 0.998)} ${-height * share}`);
    const spines = times(steps, (step) =>
      place(
        { x: bulge((step + 0.5) / steps), y: (-height * (step + 0.5)) / steps },
        line("M-5 -5L5 5M5 -5L-5 5", SPINE, 1.6),
      ),
    );
    return line(rib, darken(GREEN, 0.3), 4, 0.45) + spines;
  });
  return group(
    place({ y: -height / 2 }, shape(boxOutline(width, height, Math.min(width, height) / 2), cylinder(GREEN))),
    ribs,
  );
}

export function columnCactus(): Svg {
  const arm = (outline: string): Svg =>
    line(outline, darken(GREEN, 0.1), 76) +
    line(outline, lighten(GREEN, 0.1), 44) +
    line(outline, darken(GREEN, 0.3), 4, 0.45);
  return group(
    arm("M0 -210H80Q134 -210 134 -270V-390"),
    arm("M0 -300H-80Q-134 -300 -134 -360V-440"),
    lifted(5, place({ y: 60 }, ribbed(138, 640))),
  );
}

export function barrelCactus(): Svg {
  return group(
    place({ y: 50 }, ribbed(270, 290)),
    head(gerbera(TONES.fuchsia), { x: 14, y: -240, scale: 0.66, squash: 0.72 }),
  );
}

export function pricklyPear(): Svg {
  const pad = lifted(
    4,
    ellipse(0, -110, 84, 122, sphere(lighten(GREEN, 0.12))),
    each(spiral(20), ({ x, y }) => circle(x * 68, y * 102 - 110, 4, SPINE)),
  );
  return group(
    place({ x: -34, y: -170, turn: -22, scale: 0.66 }, pad),
    place({ x: 40, y: -166, turn: 26, scale: 0.56 }, pad),
    place({ y: 30 }, pad),
    head(gerbera(TONES.yellow), { x: 96, y: -284, scale: 0.36 }),
  );
}
