import { suggest } from './suggest.ts';

/** Throws for a key that `options` should not have, since a misspelt one would otherwise do nothing. */
export function checkKeys(owner: string, options: object, known: readonly string[]): void {
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) throw new TypeError(`${owner} has no option '${key}'. ${suggest(key, known)}`);
  }
}

export function positive(name: string, value: number): number {
  if (value > 0 && value < Infinity) return value;
  throw new RangeError(`${name} must be a number above 0, got ${value}`);
}

export function notNegative(name: string, value: number): number {
  if (value >= 0 && value < Infinity) return value;
  throw new RangeError(`${name} must be a number from 0 up, got ${value}`);
}
