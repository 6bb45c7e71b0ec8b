/** One petal colour in shadow, in plain light and at its rim. */
export interface Tone {
  deep: string;
  mid: string;
  light: string;
}

export const TONES = {
  red: { deep: "#560414", mid: "#b8122f", light: "#e43a50" },
  pink: { deep: "#c04a78", mid: "#f096b4", light: "#fdd0de" },
  blush: { deep: "#d9839a", mid: "#f8c6d0", light: "#ffeef0" },
  taif: { deep: "#a82464", mid: "#e86ea4", light: "#fbb9d5" },
  fuchsia: { deep: "#7c0c42", mid: "#d42f7c", light: "#f57fb2" },
  peach: { deep: "#d8764a", mid: "#f9b98f", light: "#ffe3c9" },
  coral: { deep: "#c2353a", mid: "#f7786c", light: "#ffbfab" },
  cream: { deep: "#cfae7c", mid: "#f8ecd2", light: "#fffcf2" },
  white: { deep: "#c4b894", mid: "#fbf8ee", light: "#ffffff" },
  yellow: { deep: "#cf7d06", mid: "#f7bd22", light: "#ffe372" },
  lilac: { deep: "#7454b0", mid: "#b79de2", light: "#e6d9fa" },
  purple: { deep: "#4e1664", mid: "#9640ae", light: "#d497e0" },
  blue: { deep: "#4568b4", mid: "#8fb3e8", light: "#d5e6fc" },
} satisfies Record<string, Tone>;

export const WHITE = "#ffffff";
export const SHADOW = "#2b1614";
export const GOLD = "#cfa74f";
export const IVORY = "#f6efe2";
export const BURGUNDY = "#8a2346";
export const EMERALD = "#1d5143";
export const NAVY = "#25355c";
export const BLACK = "#302e33";
export const KRAFT = "#d6b78e";
export const CLAY = "#c97e58";
export const POWDER_PINK = "#efc6cd";
export const POWDER_BLUE = "#b4cfe8";
export const MINT = "#aecbb7";
export const LEAF = "#356f4b";
export const STEM = "#6a9c58";

export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(start, start + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

export function lighten(colour: string, share: number): string {
  return mix(colour, WHITE, share);
}

export function darken(colour: string, share: number): string {
  return mix(colour, "#1e0f0c", share);
}
