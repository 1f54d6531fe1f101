export interface GridOptions<T> {
  /** What every cell holds at first; null when left out. */
  readonly initial?: T;
}

function filled<T>(sizes: readonly number[], options: GridOptions<T> | undefined): T[] {
  if (!sizes.every((size) => Number.isInteger(size) && size >= 0)) {
    throw new RangeError(`a grid's sizes must be whole numbers from 0 up, got ${sizes.join('×')}`);
  }
  const initial = options?.initial ?? (null as T);
  return Array.from({ length: sizes.reduce((cells, size) => cells * size) }, () => initial);
}

/** A fixed-size grid in one flat array, row by row. For speed, it does not check that coordinates are inside. */
export class Matrix<T = unknown> {
  readonly cells: T[];

  constructor(
    readonly width: number,
    readonly height: number,
    options?: GridOptions<T>,
  ) {
    this.cells = filled([width, height], options);
  }

  get(x: number, y: number): T {
    return this.cells[y * this.width + x];
  }

  set(x: number, y: number, value: T): void {
    this.cells[y * this.width + x] = value;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

/** A Matrix with depth: x runs fastest, then y, then z, so that one z slice is one run of `cells`. */
export class Tensor<T = unknown> {
  readonly cells: T[];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly depth: number,
    options?: GridOptions<T>,
  ) {
    this.cells = filled([width, height, depth], options);
  }

  get(x: number, y: number, z: number): T {
    return this.cells[(z * this.height + y) * this.width + x];
  }

  set(x: number, y: number, z: number, value: T): void {
    this.cells[(z * this.height + y) * this.width + x] = value;
  }
}
