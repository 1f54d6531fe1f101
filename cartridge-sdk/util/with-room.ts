/** `array`, or a copy with room to spare when it is shorter than `length`. Buffers grow and never shrink. */
export function withRoom<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (array.length >= length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.ceil(length * 1.5));
  larger.set(array);
  return larger;
}
