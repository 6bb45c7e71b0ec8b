import { createHash } from "node:crypto";

let state = 1;

/** Called before each picture, so that it comes out the same whichever others are drawn with it. */
export function reseed(name: string): void {
  state = createHash("sha256").update(name).digest().readUInt32BE();
}

export function between(min: number, max: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return min + (state / 2 ** 32) * (max - min);
}

export function jitter(reach: number): number {
  return between(-reach, reach);
}

export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error("There is nothing to choose from");
  return item;
}

export function pick<Item>(items: readonly Item[]): Item {
  return cycle(items, Math.floor(between(0, items.length)));
}
