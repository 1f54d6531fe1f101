import { readFileSync } from 'node:fs';
import { FAILSAFE_SCHEMA, loadAll, mergeTag, nullCoreTag, YAMLException } from 'js-yaml';
import { UserError } from '../../../console/machine/errors.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });
/** Every scalar stays as it was typed: `1.10` is not 1.1, and `no` is not false. */
const AS_TYPED = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

/** `shownAs` is the file's name in messages. */
export function readText(file: string, shownAs: string): string {
  const bytes = readFileSync(file);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new UserError(`${shownAs}: is not UTF-8 text. Save it again with the encoding UTF-8`);
  }
}

/** Null for a file with nothing in it. */
export function parseYaml(text: string, shownAs: string): unknown {
  try {
    const documents = loadAll(text, { schema: AS_TYPED }).filter((document) => document !== null);
    if (documents.length > 1) throw new UserError(`${shownAs}: holds more than one document. Remove the extra '---'`);
    return documents[0] ?? null;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new UserError(`${shownAs}${error.mark ? `:${error.mark.line + 1}` : ''}: ${error.reason}`);
  }
}

/** `file:line` of the deepest of these nested keys that the text has. */
export function placeOfKey(text: string, shownAs: string, keys: readonly unknown[]): string {
  const lines = text.split(/\r\n?|\n/);
  let found = -1;
  for (const key of keys) {
    const startsKey = (line: string): boolean => line.replace(/["'\s]/g, '').startsWith(`${key}:`);
    const next = lines.findIndex((line, i) => i > found && startsKey(line));
    if (next < 0) break;
    found = next;
  }
  return found < 0 ? shownAs : `${shownAs}:${found + 1}`;
}
