// A save is a named JSON object. The cart gets all of its saves at start-up, and a tick reports the ones it changed:
// for each, a text record with the name and then one with the content. Empty content deletes the save.
import { MAX_SAVE_BYTES, MAX_SAVE_FILES, MIB } from './limits.ts';

export const MAX_SAVE_NAME_LENGTH = 64;

/** Lower case only, so that two names never share a file on a disk that ignores case. */
const SAVE_NAME = /^[a-z0-9](?:[a-z0-9._-]*[a-z0-9])?$/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/;

/** Whether this can name a file or folder on every system. Cart ids follow the same rule. */
export function isPortableName(name: string): boolean {
  return name.length <= MAX_SAVE_NAME_LENGTH && SAVE_NAME.test(name) && !WINDOWS_DEVICE.test(name);
}

export const PORTABLE_NAME_RULE: string =
  `up to ${MAX_SAVE_NAME_LENGTH} lower-case letters, digits, dots, dashes and underscores, ` +
  'with a letter or digit at each end, and not a Windows device name such as con or aux';

/** Room for a tick that deletes every save and fills the quota with new ones. */
export const MAX_SAVE_WORDS: number = MAX_SAVE_BYTES / 2 + 2 * MAX_SAVE_FILES * (MAX_SAVE_NAME_LENGTH / 2 + 4);

/** The length in UTF-8, which is what the quota counts. */
export function saveBytes(text: string): number {
  let bytes = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    // Each half of a surrogate pair stands for two bytes.
    if (unit > 0x7f) bytes += unit > 0x7ff && unit >> 11 !== 0x1b ? 2 : 1;
  }
  return bytes;
}

/** What is wrong with holding saves of these sizes, or null. */
export function quotaProblem(sizes: readonly number[]): string | null {
  if (sizes.length > MAX_SAVE_FILES) return `a cart may have ${MAX_SAVE_FILES} saves`;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return total > MAX_SAVE_BYTES ? `a cart's saves may hold ${MAX_SAVE_BYTES / MIB} MiB in all` : null;
}

/** Whether this is a save's content: a JSON object. */
export function isSaveText(text: string): boolean {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value);
  } catch {
    return false;
  }
}

/** On a disk, a save is the file ID/v1/NAME.save. A temporary file ends in digits, so it is never taken for one. */
export const SAVE_FORMAT_FOLDER = 'v1';
export const SAVE_SUFFIX = '.save';
