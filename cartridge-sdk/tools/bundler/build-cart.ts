import { cartFrom } from '../../../console/machine/cart-file.ts';
import { UserError } from '../../../console/machine/errors.ts';
import { IsolatedCart } from '../../../console/machine/process/isolated-cart.ts';
import { CartFiles, type Manifest } from '../../../console/spec/index.ts';
import { refreshEditorTypes } from '../types/declarations.ts';
import { findTypeErrors } from '../types/type-check.ts';
import { type AssembledCart, assembleCart } from './assemble.ts';
import { zipCart } from './cart-zip.ts';
import { drawOwnLabel } from './own-label.ts';

export interface BuiltCart {
  readonly manifest: Manifest;
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

export interface BuildOptions {
  /** Whether a cart without a label is run, to make one. */
  readonly ownLabel?: boolean;
  readonly typecheck?: boolean;
}

/** Builds the project in a folder. The same sources give the same bytes, wherever and whenever they are built. */
export async function buildCart(
  directory: string,
  { ownLabel = true, typecheck = false }: BuildOptions = {},
): Promise<BuiltCart> {
  // Started now, so that it is ready when the cart is.
  const runner = ownLabel ? new IsolatedCart() : null;
  try {
    const cart = await assembleCart(directory);
    refreshEditorTypes(cart);
    const [typeErrors, built] = await Promise.all([typecheck ? findTypeErrors(cart) : null, pack(cart, runner)]);
    if (typeErrors === null) return built;
    throw new UserError(`there are type errors. Mend them, or build with --no-typecheck\n${typeErrors}`);
  } finally {
    await runner?.stop();
  }
}

async function pack(
  { config, files, warnings, manifest: plain }: AssembledCart,
  runner: IsolatedCart | null,
): Promise<BuiltCart> {
  const label = runner && !plain.label && (await drawOwnLabel(cartFrom(plain, files), config.locale, runner, warnings));
  const manifest = label ? { ...plain, label: { width: label.width, height: label.height } } : plain;
  if (label) files.set(CartFiles.label, label.rgba);
  return { manifest, bytes: zipCart(manifest, Object.fromEntries(files)), warnings };
}
