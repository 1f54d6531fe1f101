// The language leaves the sorting algorithm open, and it shows whenever a comparison is random, inconsistent or has
// side effects. A cart's sorts all use this merge sort.
import { replaceMembers, TYPED_ARRAY } from './replace.ts';

type Compare = (a: unknown, b: unknown) => number;

interface Sortable {
  length: number;
  [index: number]: unknown;
}

const INSERTION_RUN = 8;

function mergeSort(items: unknown[], spare: unknown[], start: number, end: number, compare: Compare): void {
  if (end - start <= INSERTION_RUN) {
    for (let next = start + 1; next < end; next++) {
      const item = items[next];
      let at = next;
      for (; at > start && compare(item, items[at - 1]) < 0; at--) items[at] = items[at - 1];
      items[at] = item;
    }
    return;
  }
  const middle = (start + end) >>> 1;
  mergeSort(items, spare, start, middle, compare);
  mergeSort(items, spare, middle, end, compare);
  if (!(compare(items[middle], items[middle - 1]) < 0)) return;
  for (let i = start; i < middle; i++) spare[i - start] = items[i];
  for (let left = 0, right = middle, to = start; left < middle - start; to++) {
    items[to] = right < end && compare(items[right], spare[left]) < 0 ? items[right++] : spare[left++];
  }
}

/** Sorts as the language says: undefined after every value, and holes after that. */
function sortInPlace(list: Sortable, compare: Compare): Sortable {
  const { length } = list;
  const items = [];
  let undefinedCount = 0;
  for (let i = 0; i < length; i++) {
    if (list[i] !== undefined) items.push(list[i]);
    else if (i in list) undefinedCount++;
  }
  mergeSort(items, [], 0, items.length, compare);
  for (let i = 0; i < length; i++) {
    if (i < items.length + undefinedCount) list[i] = items[i];
    else Reflect.deleteProperty(list, i);
  }
  return list;
}

export function installSort(): void {
  for (const prototype of [Array.prototype, TYPED_ARRAY.prototype] as unknown[][]) {
    const { sort: sortNatively, slice } = prototype;
    const copy = prototype === Array.prototype ? Array.from : (list: Sortable): Sortable => slice.call(list);
    // With no comparison the order is fully defined, so the engine's own sort will do.
    function sort(this: Sortable, compare?: Compare): Sortable {
      return typeof compare === 'function' ? sortInPlace(this, compare) : sortNatively.call(this, compare);
    }
    function toSorted(this: Sortable, compare?: Compare): Sortable {
      return sort.call(copy(this), compare);
    }
    replaceMembers(prototype, { sort, toSorted });
  }
}
