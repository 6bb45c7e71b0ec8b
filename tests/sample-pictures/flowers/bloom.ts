import type { Svg } from "../canvas/svg";

/** Draws a flower head of radius 100 around the origin, a little different each time. */
export type Bloom = () => Svg;
