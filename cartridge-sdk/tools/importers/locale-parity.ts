import * as categories from 'make-plural/pluralCategories';
import type { TranslationTable } from '../../util/asset-index.ts';
import { type Entry, flatten, isList, PLACEHOLDER } from '../../util/translations.ts';
import { listed } from '../listed.ts';

const MAX_LISTED = 8;

type Entries = ReadonlyMap<string, Entry>;

/** Warnings for the keys, placeholders and plural forms in which a locale differs from the default one. */
export function compareLocales(locales: ReadonlyMap<string, TranslationTable>, defaultLocale: string): string[] {
  const entriesOf = (locale: string): Entries => flatten(locales.get(locale) ?? {}, false);
  const withLanguage = (locale: string): Entries => new Map([...entriesOf(locale.split('-')[0]), ...entriesOf(locale)]);
  const reference = withLanguage(defaultLocale);
  if (locales.size > 0 && reference.size === 0) {
    return [`the default locale, ${defaultLocale}, has no translations. Add them, or set locale in cart.yml`];
  }
  return [...locales.keys()].flatMap((locale) => {
    const entries = withLanguage(locale);
    const own = [...entriesOf(locale)];
    const findings: [string, string[]][] = [
      [`lacks these keys of ${defaultLocale}`, [...reference.keys()].filter((key) => !entries.has(key))],
      [`has keys that ${defaultLocale} lacks`, own.map(([key]) => key).filter((key) => !reference.has(key))],
      [
        `has other placeholders than ${defaultLocale}`,
        own.flatMap(([key, entry]) => placeholderGap(key, entry, reference.get(key))),
      ],
      ['lacks plural forms', own.flatMap(([key, entry]) => pluralGap(key, entry, locale))],
    ];
    return findings
      .filter(([, keys]) => keys.length > 0)
      .map(([problem, keys]) => `locale ${locale} ${problem}: ${listed(keys, MAX_LISTED)}`);
  });
}

function placeholders(entry: Entry): string {
  const names = new Set(Array.from(JSON.stringify(entry).matchAll(PLACEHOLDER), ([placeholder]) => placeholder));
  // Plural forms may spell the number out, and still take a count.
  if (typeof entry !== 'string' && !isList(entry)) names.add('%{count}');
  return [...names].sort().join(' ') || 'none';
}

function placeholderGap(key: string, entry: Entry, reference: Entry | undefined): string[] {
  if (reference === undefined || placeholders(entry) === placeholders(reference)) return [];
  return [`${key} (${placeholders(entry)} for ${placeholders(reference)})`];
}

function pluralGap(key: string, entry: Entry, locale: string): string[] {
  if (typeof entry === 'string' || isList(entry)) return [];
  const forms: string[] = Reflect.get(categories, locale.split('-')[0])?.cardinal ?? ['other'];
  // Where `many` is the only extra form, it is for exact millions, and `other` serves.
  const needed = forms.includes('few') ? forms : forms.filter((form) => form !== 'many');
  const missing = needed.filter((form) => !Object.hasOwn(entry, form));
  return missing.length > 0 ? [`${key} (${missing.join(', ')})`] : [];
}
