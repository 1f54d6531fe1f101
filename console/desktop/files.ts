import { mkdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type Cart, checkCartSize, readCart } from '../machine/cart-file.ts';
import { messageOf, UserError } from '../machine/errors.ts';
import type { Replay } from '../machine/replay/replay.ts';
import { readReplay } from '../machine/replay/replay-file.ts';
import { MAX_UNPACKED_BYTES } from '../spec/index.ts';
import { replaceFile } from './replace-file.ts';

/** A system error as its plain words, such as "permission denied". */
export function plainCause(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

/** An error's message continues "cannot open FILE: …". */
export async function readCartFile(file: string): Promise<{ cart: Cart; bytes: Uint8Array }> {
  const info = await stat(file);
  if (info.isDirectory()) throw new UserError('it is a folder. Make a cart of it with `rgame-cart build`');
  if (!info.isFile()) throw new UserError('it is not a file');
  checkCartSize(info.size);
  const bytes = await readFile(file);
  return { cart: readCart(bytes), bytes };
}

export async function openCartFile(file: string): Promise<{ cart: Cart; bytes: Uint8Array }> {
  try {
    return await readCartFile(file);
  } catch (error) {
    throw new UserError(`cannot open ${file}: ${plainCause(error)}`);
  }
}

export async function openReplayFile(file: string, cartId: string): Promise<Replay> {
  try {
    const info = await stat(file);
    if (!info.isFile() || info.size > MAX_UNPACKED_BYTES) throw new UserError('it is not a replay');
    return readReplay(await readFile(file), cartId);
  } catch (error) {
    throw new UserError(`cannot open ${file}: ${plainCause(error)}`);
  }
}

/** Writes a whole file or nothing, making its folder if need be. */
export async function writeOutputFile(file: string, bytes: Uint8Array): Promise<void> {
  try {
    // Renaming over a device such as /dev/null would replace it.
    const existing = await stat(file).catch(() => null);
    if (existing && !existing.isFile()) throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not a file');
    await mkdir(path.dirname(file), { recursive: true });
    await replaceFile(file, bytes);
  } catch (error) {
    throw new UserError(`cannot write ${file}: ${plainCause(error)}`);
  }
}
