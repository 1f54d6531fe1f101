/**
 * A base class whose instances all share these members. V8 takes what a prototype holds for a constant, and compiles
 * a typed array's address and length into the code. Those of a field are read again after every store, which makes a
 * tight loop up to four times slower.
 */
export function sharing<Members extends object>(members: Members): new () => Readonly<Members> {
  // oxlint-disable-next-line typescript/no-extraneous-class
  class Sharing {}
  Object.assign(Sharing.prototype, members);
  return Sharing as new () => Readonly<Members>;
}
