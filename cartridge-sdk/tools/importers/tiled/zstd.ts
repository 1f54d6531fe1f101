import { Decompress } from 'fzstd';

const MAGIC = 0xfd2f_b528;
/** Encoders ask for up to this much when they are not told the size. */
const USUAL_WINDOW = 8 << 20;
const RLE_BLOCK = 1;

/** Unpacks up to `size` bytes. Answers null when there are more. */
export function unpackZstd(bytes: Buffer, size: number): Uint8Array | null {
  if (bytes.length < 9 || bytes.readUInt32LE(0) !== MAGIC) throw new Error('it is not zstd');
  if (!isModest(bytes, size)) return null;
  const unpacked = new Uint8Array(size);
  let filled = 0;
  const stream = new Decompress((block) => {
    filled += block.length;
    // Throws when the block does not fit, which stops the decoder.
    unpacked.set(block, filled - block.length);
  });
  try {
    stream.push(bytes, true);
  } catch (error) {
    if (filled > size) return null;
    throw error;
  }
  return unpacked.subarray(0, filled);
}

/** The decoder moves the whole window that a frame asks for after every block, so both are checked beforehand. */
function isModest(bytes: Buffer, size: number): boolean {
  const flags = bytes[4];
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6];
  const window = isOneSegment ? bytes.readUIntLE(sizeAt, Math.min(sizeBytes, 6)) : 2 ** (10 + (bytes[5] >> 3));
  if (window > Math.max(USUAL_WINDOW, 2 * size)) return false;
  let at = sizeAt + sizeBytes;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (at + 3 > bytes.length) throw new Error('it is cut short');
    if (blocks > 16 + size / 1024) return false;
    const header = bytes.readUIntLE(at, 3);
    isLast = (header & 1) !== 0;
    at += 3 + (((header >> 1) & 3) === RLE_BLOCK ? 1 : header >> 3);
  }
  // Only a checksum may follow.
  return bytes.length <= at + 4;
}
