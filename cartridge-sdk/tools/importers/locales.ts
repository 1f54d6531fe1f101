import { UserError } from '../../../console/machine/errors.ts';
import { canonicalLocale } from '../../../console/spec/index.ts';
import type { Translation, TranslationTable } from '../../util/asset-index.ts';
import { flatten } from '../../util/translations.ts';
import type { Importer } from '../bundler/asset-set.ts';
import { parseYaml, placeOfKey, readText } from '../bundler/text-files.ts';
import { isTable } from './fields.ts';

/** Aliases can repeat a small file into an endless or an enormous one. */
const MAX_VALUES = 500_000;
const MAX_CHARACTERS = 16_000_000;
const MAX_DEPTH = 32;

/** `de.yml`, or `menus.de.yml` when a language is spread over several files. */
export const localeImporter: Importer = {
  matches: /^locales\/.*\.ya?ml$/i,
  import(file, assetName, { locales }): void {
    const locale = canonicalLocale(assetName.split(/[/.]/).at(-2) ?? '');
    if (locale === null)
      throw new UserError(`${file.name}: must be named after its language, as in de.yml or pt-BR.yml`);
    const source = readText(file.path, file.name);
    const table = compile(withoutLocaleKey(parseYaml(source, file.name), locale) ?? {}, file.name);
    const earlier = locales.get(locale) ?? {};
    const earlierKeys = flatten(earlier, false);
    const entries = flatten(table, false);
    const repeated = [...entries.keys()].find((key) => earlierKeys.has(key));
    if (repeated !== undefined) {
      throw new UserError(
        `${placeOfKey(source, file.name, repeated.split('.'))}: ${repeated} is in another ${locale} file too`,
      );
    }
    locales.set(locale, Object.fromEntries([...earlierKeys, ...entries]));
  },
};

/** A file may wrap everything in its locale's name, as Rails does. */
function withoutLocaleKey(yaml: unknown, locale: string): unknown {
  const entries = isTable(yaml) ? Object.entries(yaml) : [];
  if (entries.length !== 1) return yaml;
  const [[key, inner]] = entries;
  const isWrapper = [locale, locale.split('-')[0]].includes(canonicalLocale(key) ?? '');
  return isWrapper && (inner === null || isTable(inner)) ? inner : yaml;
}

function compile(yaml: unknown, fileName: string): TranslationTable {
  if (!isTable(yaml)) throw new UserError(`${fileName}: must be a table of keys and texts, such as "title: My game"`);
  let values = 0;
  let characters = 0;
  const copy = (value: unknown, depth: number): Translation => {
    if (typeof value === 'string') characters += value.length;
    if (++values > MAX_VALUES || characters > MAX_CHARACTERS || depth > MAX_DEPTH) {
      throw new UserError(`${fileName}: is too large or too deep once its aliases are expanded`);
    }
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    if (!isTable(value)) return String(value ?? '').normalize();
    // A key with nothing after it is not translated yet, and falls back.
    const translated = Object.entries(value).filter(([, inner]) => inner !== null);
    return Object.fromEntries(translated.map(([key, inner]) => [key.normalize(), copy(inner, depth + 1)]));
  };
  return copy(yaml, 0) as TranslationTable;
}
