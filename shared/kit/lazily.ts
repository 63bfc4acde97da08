/** Makes a value when it is first wanted. Making a page's first `Intl` formatter takes a slow laptop 100 ms. */
export function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
