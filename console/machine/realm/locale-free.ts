import { replaceMembers, TYPED_ARRAY } from './replace.ts';

/** The methods that would follow the host's language act like their plain counterparts. */
export function installLocaleFreeMethods(): void {
  function toLocaleString(this: unknown): string {
    return String(this);
  }
  for (const prototype of [Number.prototype, BigInt.prototype, Array.prototype, TYPED_ARRAY.prototype]) {
    replaceMembers(prototype, { toLocaleString });
  }
  replaceMembers(String.prototype, {
    toLocaleLowerCase: String.prototype.toLowerCase,
    toLocaleUpperCase: String.prototype.toUpperCase,
    localeCompare(this: string, other: unknown): number {
      return this < String(other) ? -1 : this > String(other) ? 1 : 0;
    },
  });
}
