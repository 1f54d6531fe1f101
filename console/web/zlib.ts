// Stands in for node:zlib in the page.
import { Inflate } from 'fflate';

/** Deflate expands at most a thousandfold, so a file that lies about its size is caught within 16 MiB. */
const CHUNK_BYTES = 16 * 1024;

export function inflateRawSync(data: Uint8Array, { maxOutputLength }: { maxOutputLength: number }): Uint8Array {
  const content = new Uint8Array(maxOutputLength);
  let filled = 0;
  // Past the end, `set` throws a RangeError, as Node does.
  const inflater = new Inflate((chunk) => {
    content.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < data.length; at += CHUNK_BYTES)
    inflater.push(data.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= data.length);
  return content.subarray(0, filled);
}
