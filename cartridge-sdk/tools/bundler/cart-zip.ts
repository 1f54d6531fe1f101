import { packArchive } from '../../../console/machine/archive.ts';
import { UserError } from '../../../console/machine/errors.ts';
import { CartFiles, type Manifest, MAX_CART_BYTES, MAX_UNPACKED_BYTES, MIB } from '../../../console/spec/index.ts';

/** Room for the checksums. */
const SPARE_BYTES_A_FILE = 128;

export function zipCart(manifest: Manifest, contents: Record<string, string | Uint8Array>): Uint8Array {
  const files = { [CartFiles.manifest]: JSON.stringify(manifest, null, 2), ...contents };
  const unpacked = Object.values(files).reduce((sum, file) => sum + Buffer.byteLength(file) + SPARE_BYTES_A_FILE, 0);
  checkBudget('unpacked', unpacked, MAX_UNPACKED_BYTES);
  // Recordings hardly shrink, and inflating them would hold up the cart's start.
  const asTheyAre = manifest.sounds?.flatMap(({ encoding }, i) => (encoding === 'chip' ? [] : CartFiles.sound(i)));
  const zip = packArchive(files, new Set(asTheyAre));
  checkBudget('packed', zip.length, MAX_CART_BYTES);
  return zip;
}

function checkBudget(state: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new UserError(
    `the cart is ${Math.ceil(bytes / MIB)} MiB ${state}, over the ${limit / MIB} MiB limit. Remove some assets`,
  );
}
