/** With fewer, a correlation is mostly chance. */
const fewestScripts = 5;

/** Pearson's correlation between a question's marks and the rest of each paper. Null where it would mean nothing. */
export function discrimination(scripts: number[][], position: number): number | null {
  if (scripts.length < fewestScripts) return null;
  const own = deviations(scripts.map((marks) => marks[position] ?? 0));
  const rest = deviations(scripts.map((marks) => sum(marks) - (marks[position] ?? 0)));
  const spread = Math.sqrt(dot(own, own) * dot(rest, rest));
  return spread < 1e-9 ? null : Math.round((100 * dot(own, rest)) / spread) / 100;
}

/** `count` items at even steps through a list, with both its ends. */
export function acrossTheRange<Item>(items: Item[], count: number): Item[] {
  if (count >= items.length) return items;
  const indexes = Array.from({ length: count }, (_, step) =>
    Math.round((count === 1 ? 0.5 : step / (count - 1)) * (items.length - 1)),
  );
  return items.filter((_, index) => indexes.includes(index));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function deviations(values: number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

function dot(first: number[], second: number[]): number {
  return sum(first.map((value, index) => value * (second[index] ?? 0)));
}
