import { randomInt } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';

/**
 * Leaves the old file or the whole of the new one. write-file-atomic will not do: it takes a short write on a nearly full
 * disk for success.
 */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const mode = (await stat(target).catch(() => null))?.mode;
  const unfinished = `${target}.${randomInt(2 ** 47)}`;
  try {
    await writeFile(unfinished, content, { flag: 'wx', mode, flush: true });
    await rename(unfinished, target);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    throw error;
  }
}
