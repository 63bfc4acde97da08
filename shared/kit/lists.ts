/** Groups items by one of their fields, and returns how to look a group up. */
export function groupBy<Item, Field extends keyof Item>(
  items: Item[],
  field: Field,
): (value: Item[Field]) => Item[] {
  const groups = new Map<Item[Field], Item[]>();
  for (const item of items) {
    const group = groups.get(item[field]);
    if (group) group.push(item);
    else groups.set(item[field], [item]);
  }
  return (value) => groups.get(value) ?? [];
}

/** `count` items from the `first`, going round again as often as it takes. */
export function inTurn<Item>(items: Item[], count: number, first = 0): Item[] {
  return Array.from({ length: count }, (_, index) => (first + index) % items.length).flatMap((index) =>
    items.slice(index, index + 1),
  );
}

/** The first of each list, then the second of each, and so on. */
export function interleaved<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** Each distinct item with how often it occurs, commonest first. */
export function tally<Item>(items: readonly Item[]): { item: Item; count: number }[] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Array.from(counts, ([item, count]) => ({ item, count })).sort(
    (first, second) => second.count - first.count,
  );
}

export function roundedMean(values: number[]): number | null {
  return values.length === 0 ? null : Math.round(values.reduce((sum, value) => sum + value) / values.length);
}
