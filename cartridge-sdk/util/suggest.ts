import { distance } from 'fastest-levenshtein';

const MAX_LISTED = 12;

/** The end of an error message for a misspelt name: the nearest known name, or else the list of them. */
export function suggest(name: string, known: Iterable<string>): string {
  const names = [...known];
  if (names.length === 0) return 'There are none.';
  const gap = (other: string): number => distance(String(name).toLowerCase(), other.toLowerCase());
  const nearest = names.reduce((best, other) => (gap(other) < gap(best) ? other : best));
  if (gap(nearest) <= Math.max(2, nearest.length / 3)) return `Did you mean '${nearest}'?`;
  return `Known: ${names.slice(0, MAX_LISTED).join(', ')}${names.length > MAX_LISTED ? ', …' : '.'}`;
}
