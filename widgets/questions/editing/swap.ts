/** Puts `item` at `place`. If it was elsewhere in the list, the item that it replaces goes there. */
export function swappedIn(items: number[], place: number, item: number): number[] {
  const replaced = items[place] ?? item;
  return items.map((other) => (other === item ? replaced : other)).with(place, item);
}
