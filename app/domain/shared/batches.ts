/** Few enough rows for one statement's parameters on either engine. */
export const BATCH_ROWS = 500;

export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_ROWS) yield items.slice(start, start + BATCH_ROWS);
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Finds an order's rows without searching all of them for each order. */
export function byOrder<Row extends { orderId: number }>(rows: Row[]): (orderId: number) => Row[] {
  const groups = groupBy(rows, ({ orderId }) => orderId);
  return (orderId) => groups.get(orderId) ?? [];
}

const TURN_MS = 20;

/** For a long loop that never waits for anything, and would otherwise keep every request waiting until it ends. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < TURN_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  }
}

/** `flatMap`, paced. */
export async function pacedFlatMap<Item, Made>(items: Iterable<Item>, make: (item: Item) => Made[]): Promise<Made[]> {
  const made: Made[] = [];
  for await (const item of paced(items)) made.push(...make(item));
  return made;
}
