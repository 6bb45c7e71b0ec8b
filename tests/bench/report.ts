export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const kilobytes = (bytes) => (bytes / 1000).toFixed(1);

/** The median, then the range. */
export const spread = (values, digits = 0) =>
  `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)})`;

/** Prints rows with the same keys as a Markdown table. */
export function printTable(rows) {
  const names = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(
    [line(names), `|${"---|".repeat(names.length)}`, ...rows.map((row) => line(Object.values(row)))].join("\n"),
  );
}

export async function repeat(times, measure) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await measure());
  return results;
}

/** Keeps `workers` copies of a task going for a time, and returns how many were completed each second. */
export async function keepBusy(seconds, workers, task) {
  const startedAt = performance.now();
  let completed = 0;
  const work = async (_, worker) => {
    for (; performance.now() - startedAt < seconds * 1000; completed++) await task(worker);
  };
  await Promise.all(Array.from({ length: workers }, work));
  return completed / ((performance.now() - startedAt) / 1000);
}
