import { darken, GOLD, lighten, mix } from "../canvas/colour";
import { across, clipped, diagonal, floorShadow, lifted, upwards } from "../canvas/paint";
import { jitter } from "../canvas/random";
import { each, group, line, place, type Svg, shape, times, withMirrorImage } from "../canvas/svg";
import { bow } from "./ribbon";

export interface Wrapping {
  paper: string;
  ribbon: string;
}

const KNOT_HEIGHT = 135;

function backSheet(paper: string, edge: string): Svg {
  const peak = jitter(36);
  const rim = `M-142 -572Q-74 -596 ${peak} -664Q76 -604 142 -580`;
  return lifted(
    6,
    shape(`${rim}L14 0H-14Z`, upwards(darken(paper, 0.5), darken(paper, 0.2), lighten(paper, 0.1))),
    shape(`M0 0L${peak} -664Q76 -604 142 -580L14 0Z`, darken(paper, 0.5), 0.13),
    line(rim, edge, 3.5),
  );
}

function flap(paper: string, edge: string): Svg {
  const rim = "M-268 -268Q-120 -226 104 -128";
  return lifted(
    6,
    shape(`${rim}L28 4H-28Q-130 -130 -268 -268Z`, diagonal(lighten(paper, 0.2), paper, darken(paper, 0.12))),
    shape("M-20 0L-160 -234L-112 -217Z", darken(paper, 0.5), 0.12),
    shape("M-6 0L-112 -217L-70 -201Z", lighten(paper, 0.6), 0.16),
    shape("M10 0L6 -170L34 -158Z", darken(paper, 0.5), 0.1),
    line(rim, edge, 3.5),
  );
}

function skirt(paper: string): Svg {
  const pleats = across(darken(paper, 0.18), lighten(paper, 0.16), darken(paper, 0.06));
  return each([-30, 30, -15, 15, 0], (turn) => place({ turn }, shape("M-16 -6L-34 128Q0 144 34 130L16 -6Z", pleats)));
}

/** `flowers` is drawn with its origin at the knot. */
export function wrapped({ paper, ribbon }: Wrapping, flowers: Svg): Svg {
  const edge = mix(GOLD, lighten(paper, 0.5), 0.3);
  const sideSheet = group(
    shape("M0 0L-372 -372Q-300 -392 -220 -470L20 -40Z", diagonal(lighten(paper, 0.14), darken(paper, 0.28))),
    line("M-372 -372Q-300 -392 -220 -470", edge, 3.5),
  );
  return group(
    place({ y: -14 }, floorShadow(130)),
    place(
      { y: -KNOT_HEIGHT },
      times(4, (index) =>
        place(
          { turn: (index % 2 ? -1 : 1) * (index < 2 ? 8 : 23), scale: index < 2 ? 1.02 : 0.97 },
          backSheet(paper, edge),
        ),
      ),
      lifted(6, withMirrorImage(sideSheet)),
      skirt(paper),
      clipped("M0 0L-500 -500V-900H500V-500Z", flowers),
      place({ mirror: true }, flap(paper, edge)),
      flap(paper, edge),
      bow(ribbon, 0.92),
    ),
  );
}
