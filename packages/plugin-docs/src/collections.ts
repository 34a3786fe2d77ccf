interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Gives the value of a key in a `Map` or a `WeakMap`, and creates it on first use. */
export function getOrCreate<Key, Value>(map: Store<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** Does what `Map.groupBy` does, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Turns a table such as `{ bash: 'sh zsh' }` round, into a map from each word to its key. */
export const keysByWord = (table: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(table).flatMap(([key, words]) => words.split(' ').map((word) => [word, key])));
