export function checkCell(col: number, row: number): void {
  if (Number.isInteger(col) && Number.isInteger(row)) return;
  throw new TypeError(`a cell's column and row must be whole numbers, got ${String(col)}, ${String(row)}`);
}

export function wholeBetween(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const Failure = Number.isInteger(value) ? RangeError : TypeError;
  throw new Failure(`${name} must be a whole number in ${least}..${most}, got ${String(value)}`);
}

/** The error for `values`, of which at least one is not a finite number. */
export function notFinite(what: string, values: readonly unknown[]): Error {
  const Failure = values.every((value) => typeof value === 'number') ? RangeError : TypeError;
  return new Failure(`${what} must be finite numbers, got ${values.map(String).join(', ')}`);
}
