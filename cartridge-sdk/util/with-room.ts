/** `array`, or a copy with room to spare when it is shorter than `length`. Buffers grow and never shrink. */
export function withRoom<T extends Int32Array | Float64Array>(array: T, length: number): T {
  return array.length >= length ? array : grown(array, Math.ceil(length * 1.5));
}

export function grown<T extends Int32Array | Float64Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}
