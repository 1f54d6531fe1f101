import { cartFrom } from '../../../console/machine/cart-file.ts';
import { IsolatedCart } from '../../../console/machine/process/isolated-cart.ts';
import { CartFiles, type Manifest } from '../../../console/spec/index.ts';
import { assembleCart } from './assemble.ts';
import { zipCart } from './cart-zip.ts';
import { drawOwnLabel } from './own-label.ts';

export interface BuiltCart {
  readonly manifest: Manifest;
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

/** Builds the project in a folder. The same sources give the same bytes, wherever and whenever they are built. */
export async function buildCart(
  directory: string,
  { ownLabel = true }: { ownLabel?: boolean } = {},
): Promise<BuiltCart> {
  // Started now, so that it is ready when the cart is.
  const runner = ownLabel ? new IsolatedCart() : null;
  try {
    const { config, files, warnings, ...assembled } = await assembleCart(directory);
    let { manifest } = assembled;
    const label =
      runner && !manifest.label && (await drawOwnLabel(cartFrom(manifest, files), config.locale, runner, warnings));
    if (label) {
      manifest = { ...manifest, label: { width: label.width, height: label.height } };
      files.set(CartFiles.label, label.rgba);
    }
    return { manifest, bytes: await zipCart(manifest, Object.fromEntries(files)), warnings };
  } finally {
    await runner?.stop();
  }
}
