/** Sets members of a built-in the way the language defines them: writable, and hidden from `for … in`. */
export function replaceMembers(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true, enumerable: false });
  }
}

export const TYPED_ARRAY: { prototype: object } = Object.getPrototypeOf(Int8Array);
