import { readFileSync } from 'node:fs';
import { FAILSAFE_SCHEMA, loadAll, mergeTag, nullCoreTag, YAMLException } from 'js-yaml';
import { UserError } from '../../../console/machine/errors.ts';

const LINE_END = /\r\n?|\n/;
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
  const lines = text.split(LINE_END);
  // Pasted from a web page, it looks like a space, and YAML reads it as part of the key.
  const pasted = lines.findIndex((line) => /^ *(?:[\w.-]+:)?\u00a0/.test(line));
  if (pasted >= 0)
    throw new UserError(`${shownAs}:${pasted + 1}: has a no-break space (U+00A0). Type a plain space there`);
  try {
    const documents = loadAll(text, { schema: AS_TYPED }).filter((document) => document !== null);
    if (documents.length > 1) throw new UserError(`${shownAs}: holds more than one document. Remove the extra '---'`);
    return documents[0] ?? null;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (!error.mark) throw new UserError(`${shownAs}: ${error.reason}`);
    const { line } = error.mark;
    throw new UserError(`${shownAs}:${line + 1}: ${error.reason}, at "${(lines[line] ?? '').trim().slice(0, 60)}"`);
  }
}

/** `file:line` of the deepest of these nested keys that the text has. */
export function placeOfKey(text: string, shownAs: string, keys: readonly unknown[]): string {
  const lines = text.split(LINE_END);
  let found = -1;
  for (const key of keys) {
    const startsKey = (line: string): boolean => line.replace(/["'\s]/g, '').startsWith(`${key}:`);
    const next = lines.findIndex((line, i) => i > found && startsKey(line));
    if (next < 0) break;
    found = next;
  }
  return found < 0 ? shownAs : `${shownAs}:${found + 1}`;
}
