import { zipSync } from 'fflate';
import { checksum } from '../../../console/machine/cart-file.ts';
import { UserError } from '../../../console/machine/errors.ts';
import { CartFiles, type Manifest, MAX_CART_BYTES, MAX_UNPACKED_BYTES, MIB } from '../../../console/spec/index.ts';

/** A zip stores local time, so a local date gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1, 12);

export async function zipCart(manifest: Manifest, contents: Record<string, string | Uint8Array>): Promise<Uint8Array> {
  const files = Object.entries({ [CartFiles.manifest]: JSON.stringify(manifest, null, 2), ...contents }).map(
    ([name, content]) => [name, Buffer.from(content)] as const,
  );
  const checksums = await Promise.all(files.map(async ([name, bytes]) => [name, await checksum(bytes)]));
  files.push([CartFiles.checksums, Buffer.from(JSON.stringify(Object.fromEntries(checksums), null, 2))]);
  const unpacked = files.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  checkBudget('unpacked', unpacked, MAX_UNPACKED_BYTES);
  const zip = zipSync(Object.fromEntries(files), { mtime: FIXED_TIME });
  checkBudget('packed', zip.length, MAX_CART_BYTES);
  return zip;
}

function checkBudget(state: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new UserError(
    `the cart is ${Math.ceil(bytes / MIB)} MiB ${state}, over the ${limit / MIB} MiB limit. Remove some assets`,
  );
}
