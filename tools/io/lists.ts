/** Adds the item to the key's list, or starts that list. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.has(key)) lists.get(key)!.push(item);
  else lists.set(key, [item]);
}
