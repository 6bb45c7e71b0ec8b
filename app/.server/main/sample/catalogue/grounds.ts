/** The tints behind the pictures. A slide continues its picture's tint, so both take it from here. */
export const GROUNDS = {
  blush: "#f5eae4",
  rose: "#f3e3e0",
  pink: "#f6e5e9",
  peach: "#f6e8db",
  butter: "#f5eeda",
  sand: "#efe7de",
  sage: "#e4ebe2",
  sky: "#e3ecf3",
  lilac: "#eae5f2",
} as const;
