// The shape of translation tables, shared by the bundler, which checks them, and I18n, which reads them.
import type { Translation, TranslationTable } from './asset-index.ts';

export const PLACEHOLDER = /%\{(\w+)\}/g;
const PLURAL_FORMS = new Set(['zero', 'one', 'two', 'few', 'many', 'other']);

export type PluralForms = Readonly<Record<string, string>>;
/** What one key stands for. */
export type Entry = string | readonly Translation[] | PluralForms;

export function isList(value: unknown): value is readonly Translation[] {
  return Array.isArray(value);
}

function isPlural(table: TranslationTable): table is PluralForms {
  const forms = Object.entries(table);
  return forms.length > 0 && forms.every(([form, text]) => PLURAL_FORMS.has(form) && typeof text === 'string');
}

/** A table's entries by dotted key. With `parts`, each list item and plural form is also under a key of its own. */
export function flatten(table: TranslationTable, parts: boolean): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const visit = (key: string, value: Translation): void => {
    const isEntry = typeof value === 'string' || isList(value) || isPlural(value);
    if (isEntry) entries.set(key, value as Entry);
    if (typeof value === 'string' || (isEntry && !parts)) return;
    for (const [name, inner] of Object.entries(value)) visit(`${key}.${name}`, inner);
  };
  for (const [key, value] of Object.entries(table)) visit(key, value);
  return entries;
}
