/** The database reorders a document's fields, and one that is read and saved again has not changed. */
export function withSortedFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedFields);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
  return Object.fromEntries(fields.map(([name, field]) => [name, withSortedFields(field)]));
}

export function isSameDocument(first: unknown, second: unknown): boolean {
  return JSON.stringify(withSortedFields(first)) === JSON.stringify(withSortedFields(second));
}

/** The database can hold neither a NUL nor half of a character. */
export function storable<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) =>
    typeof item === 'string' ? item.replaceAll('\0', '').toWellFormed() : item,
  ) as Value;
}
