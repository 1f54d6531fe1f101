/** Sorts the first `count` values. It is a Shell sort, because any other way makes a new view of the array. */
export function sortStart(values: Int32Array, count: number): void {
  for (let gap = count >> 1; gap > 0; gap = gap === 2 ? 1 : Math.floor(gap / 2.2)) {
    for (let i = gap; i < count; i++) {
      const value = values[i];
      let at = i;
      for (; at >= gap && values[at - gap] > value; at -= gap) values[at] = values[at - gap];
      values[at] = value;
    }
  }
}
