import * as cardinals from 'make-plural/cardinals';
import { canonicalLocale } from '../../../console/spec/index.ts';
import type { Translation, TranslationTable } from '../../util/asset-index.ts';
import type { TextKey } from '../../util/asset-names.ts';
import { consolePort } from '../../util/console-port.ts';
import { Signal } from '../../util/signal.ts';
import { type Entry, flatten, isList, PLACEHOLDER, type PluralForms } from '../../util/translations.ts';
import { assetIndex } from '../assets.ts';

export type Variables = Readonly<Record<string, string | number>>;

function checkedLocale(name: string): string {
  const locale = canonicalLocale(String(name));
  if (locale === null) throw new RangeError(`'${name}' is not a language such as en or de-AT`);
  return locale;
}

/** `de-AT`, then `de`. */
export function withParents(locale: string): string[] {
  return locale.split('-').map((_, dropped, parts) => parts.slice(0, parts.length - dropped).join('-'));
}

function pluralForm(forms: PluralForms, locale: string, count: unknown): string {
  const rule =
    Reflect.get(cardinals, locale.replace('-', '_')) ?? Reflect.get(cardinals, locale.split('-')[0]) ?? cardinals.en;
  const size = Math.abs(Number(count));
  const form = size === 0 && forms.zero !== undefined ? 'zero' : Number.isFinite(size) ? rule(size) : 'other';
  return forms[form] ?? forms.other ?? Object.values(forms)[0];
}

class Translator {
  /** When a key is asked for that the current language lacks, whether or not the default one has it. */
  readonly onMissing: Signal<[key: string, locale: string]> = new Signal();
  private readonly tables = new Map<string, Map<string, Entry>>();
  private chosen = 'en';
  private fallback = 'en';
  private changes = 0;
  private hasStarted = false;

  /** Setting it changes the language of every Text. A locale with no table falls back. */
  get locale(): string {
    this.ensureStarted();
    return this.chosen;
  }
  set locale(name: string) {
    if (checkedLocale(name) !== this.locale) this.changes++;
    this.chosen = checkedLocale(name);
  }

  /** Where a key is looked for last. */
  get default(): string {
    this.ensureStarted();
    return this.fallback;
  }
  set default(name: string) {
    if (checkedLocale(name) !== this.default) this.changes++;
    this.fallback = checkedLocale(name);
  }

  /** Moves whenever a translation may have changed, so that cached text knows to look again. */
  get generation(): number {
    this.ensureStarted();
    return this.changes;
  }

  /** The locales that have a table. */
  get locales(): string[] {
    this.ensureStarted();
    return [...this.tables.keys()].sort();
  }

  /** Adds translations to a locale. Those under `assets/locales` are there already. */
  load(name: string, table: TranslationTable): void {
    const locale = checkedLocale(name);
    this.ensureStarted();
    const { tables } = this;
    tables.set(locale, new Map([...(tables.get(locale) ?? []), ...flatten(table, true)]));
    this.changes++;
  }

  has(key: string): key is TextKey {
    return this.localeWith(key) !== null;
  }

  /** The text for a dotted key, with each `%{name}` filled in; `count` picks the plural form. An unknown key answers itself. */
  t(key: TextKey, variables: Variables = {}): string {
    const locale = this.lookUp(key);
    const entry = this.tables.get(locale ?? '')?.get(key);
    if (locale === null || entry === undefined) return key;
    const template =
      typeof entry === 'string' ? entry : isList(entry) ? entry.join(', ') : pluralForm(entry, locale, variables.count);
    return template.replace(PLACEHOLDER, (whole, name) =>
      Object.hasOwn(variables, name) ? String(variables[name]) : whole,
    );
  }

  /** The items of a key that holds a list; none for any other key. One item is also `t('key.0')`. */
  list(key: TextKey): readonly Translation[] {
    const locale = this.lookUp(key);
    const entry = this.tables.get(locale ?? '')?.get(key);
    return isList(entry) ? entry : [];
  }

  /** Goes back to the cart's own tables and the player's language. */
  reset(): void {
    this.hasStarted = false;
    this.tables.clear();
  }

  /** @internal Takes the player's language in the nearest form that the cart has: pt-BR is better than none for pt-PT. */
  follow(wanted: string): void {
    const chain = withParents(wanted);
    const sibling = this.locales.find((locale) => locale.startsWith(`${chain.at(-1)}-`));
    this.locale =
      this.tables.size === 0 ? chain[0] : (chain.find((locale) => this.tables.has(locale)) ?? sibling ?? this.fallback);
  }

  private lookUp(key: string): string | null {
    const locale = this.localeWith(key);
    if (!withParents(this.locale).includes(locale ?? '')) this.onMissing.emit(key, this.locale);
    return locale;
  }

  private localeWith(key: string): string | null {
    const chain = [...withParents(this.locale), ...withParents(this.fallback)];
    return chain.find((locale) => this.tables.get(locale)?.has(key)) ?? null;
  }

  private ensureStarted(): void {
    if (!this.hasStarted) this.start();
  }

  private start(): void {
    const { locales, defaultLocale } = assetIndex();
    this.hasStarted = true;
    this.changes++;
    for (const [locale, table] of Object.entries(locales)) this.load(locale, table);
    this.fallback = defaultLocale;
    this.follow(consolePort().locale);
  }
}

/** Translations. It starts in the player's language when the cart has that, and in the cart's default otherwise. */
export const I18n: Translator = /* @__PURE__ */ new Translator();
