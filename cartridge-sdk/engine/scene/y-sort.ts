import type { Branch } from './branch.ts';

const spare: (Branch | null)[] = [];

function isBehind(a: Branch, b: Branch): boolean {
  return a.y < b.y || (a.y === b.y && a.index < b.index);
}

/** The children from the top of the world down; at equal y, in the order in which they were added. */
export function sortedByY(branch: Branch): Branch[] {
  const children = branch.liveChildren();
  const sorted = (branch.sorted ??= []);
  // Last frame's order is nearly right, and a merge sort of it is nearly linear.
  let count = 0;
  for (let i = 0; i < sorted.length; i++) {
    const child = sorted[i];
    if (child.parent === branch && child.sortedUnder === branch) sorted[count++] = child;
  }
  if (count < children.length) {
    for (let i = 0; i < children.length; i++) {
      if (children[i].sortedUnder !== branch) (sorted[count++] = children[i]).sortedUnder = branch;
    }
  }
  if (sorted.length > count) sorted.length = count;
  mergeSort(sorted, 0, count);
  return sorted;
}

function mergeSort(list: Branch[], start: number, end: number): void {
  if (end - start < 2) return;
  const middle = (start + end) >> 1;
  mergeSort(list, start, middle);
  mergeSort(list, middle, end);
  if (!isBehind(list[middle], list[middle - 1])) return;
  let first = start;
  while (!isBehind(list[middle], list[first])) first++;
  for (let i = first; i < middle; i++) spare[i - first] = list[i];
  for (let left = 0, right = middle, to = first; left < middle - first; to++) {
    if (right < end && isBehind(list[right], spare[left] as Branch)) {
      list[to] = list[right++];
    } else {
      list[to] = spare[left] as Branch;
      spare[left++] = null;
    }
  }
}
