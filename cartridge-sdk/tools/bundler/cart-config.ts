import * as v from 'valibot';
import { UserError } from '../../../console/machine/errors.ts';
import { cartId, displayName, wholeNumber } from '../../../console/machine/manifest.ts';
import { canonicalLocale, MAX_GAMEPADS } from '../../../console/spec/index.ts';
import { suggest } from '../../util/suggest.ts';
import type { ProjectFolder } from './project-folder.ts';
import { parseYaml, placeOfKey, readText } from './text-files.ts';

export const CONFIG_FILE = 'cart.yml';
const MAX_FONT_SIZE = 256;

export interface FontConfig {
  /** Firmware typefaces or the cart's font files; each character comes from the first that has it. */
  readonly face: readonly string[];
  readonly size?: number | undefined;
  readonly em?: number | undefined;
}

export interface CartConfig {
  readonly id: string;
  readonly title: string;
  readonly version?: string | undefined;
  readonly author?: string | undefined;
  readonly main: string;
  readonly label?: string | undefined;
  readonly players: number;
  readonly locale: string;
  readonly fonts: Readonly<Record<string, FontConfig>>;
  /** Rules that are off, and the files and folders of the two layers. */
  readonly lint: Readonly<Record<'off' | 'engine' | 'core', readonly string[]>>;
}

const text = v.pipe(v.string('must be text'), v.trim(), v.normalize());
const whole = (least: number, most: number): v.GenericSchema<unknown, number> =>
  v.pipe(v.unknown(), v.transform(Number), wholeNumber(least, most));

export function table<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'never') return `is not a known key. ${suggest(String(issue.input), Object.keys(entries))}`;
    return issue.expected === 'Object' ? `must be a table of ${Object.keys(entries).join(', ')}` : 'is missing';
  });
}

const names = v.pipe(
  v.union([text, v.array(text)], 'must be a name or a list of names'),
  v.transform((given) => (typeof given === 'string' ? [given] : given)),
);

const font = table({
  face: v.optional(v.pipe(names, v.nonEmpty('must name a typeface')), 'sans'),
  size: v.optional(whole(4, MAX_FONT_SIZE)),
  em: v.optional(whole(4, MAX_FONT_SIZE)),
});

const config = table({
  id: v.pipe(text, v.toLowerCase(), cartId),
  title: v.pipe(text, displayName),
  version: v.optional(v.pipe(text, displayName)),
  author: v.optional(v.pipe(text, displayName)),
  main: v.optional(text, 'src/main.ts'),
  label: v.optional(text),
  players: v.optional(whole(1, MAX_GAMEPADS), 1),
  locale: v.optional(
    v.pipe(text, v.transform(canonicalLocale), v.string('must be a language such as en or pt-BR')),
    'en',
  ),
  fonts: v.optional(v.record(v.string(), font, 'must be a table of fonts by name'), {}),
  lint: v.optional(
    table({ off: v.optional(names, []), engine: v.optional(names, []), core: v.optional(names, []) }),
    {},
  ),
});

export function readConfig(folder: ProjectFolder): CartConfig {
  const file = folder.find(CONFIG_FILE);
  if (!file) throw new UserError(`${folder.root} has no ${CONFIG_FILE}. Add one with the cart's id and title`);
  return checkYaml(config, readText(file.path, CONFIG_FILE), CONFIG_FILE);
}

export function checkYaml<Value>(schema: v.GenericSchema<unknown, Value>, source: string, shownAs: string): Value {
  const yaml = parseYaml(source, shownAs) ?? {};
  // A key with nothing after it counts as left out.
  const given =
    typeof yaml === 'object' ? Object.fromEntries(Object.entries(yaml).filter(([, value]) => value !== null)) : yaml;
  const result = v.safeParse(schema, given);
  if (result.success) return result.output;
  // A misspelt key explains the missing one, so it goes first.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  const keys = issue.path?.map(({ key }) => key) ?? [];
  throw new UserError(`${placeOfKey(source, shownAs, keys)}: ${keys.join('.') || 'the file'} ${issue.message}`);
}
