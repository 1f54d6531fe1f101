import type { Options, Preferences, Rebinding, Rebindings } from '../../spec/index.ts';
import { MAX_RECENT, rebindingsFor, type SettingsStore } from './settings.ts';

const FIRMWARE_LOCALES = ['de', 'en'];

/** The player's settings as they hold now: the stored ones, under any that were given for this run alone. */
export class PlayerOptions {
  private overrides: Partial<Options>;

  constructor(
    private readonly store: SettingsStore,
    private readonly systemLocale: string,
    overrides: Partial<Options> = {},
  ) {
    this.overrides = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  }

  get current(): Options {
    const { music, effects, fullscreen, locale } = this.store.current;
    return { music, effects, fullscreen, locale, ...this.overrides };
  }

  get locale(): string {
    return this.current.locale ?? this.systemLocale;
  }

  get recent(): readonly string[] {
    return this.store.current.recent;
  }

  set(options: Partial<Options>): void {
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([key]) => !(key in options)));
    this.store.update(() => options);
  }

  preferencesFor(cartId: string): Preferences {
    return { locale: this.locale, bindings: rebindingsFor(this.store.current, cartId) };
  }

  rebind(cartId: string, control: string, to: Rebinding): void {
    this.changeBindings(cartId, (old) => ({
      ...old,
      [control]: { ...(Object.hasOwn(old, control) && old[control]), ...to },
    }));
  }

  resetControls(cartId: string): void {
    this.changeBindings(cartId, () => ({}));
  }

  notePlayed(cartId: string): void {
    if (this.recent[0] !== cartId)
      this.store.update(({ recent }) => ({ recent: [...new Set([cartId, ...recent])].slice(0, MAX_RECENT) }));
  }

  /** The firmware's languages, a cart's, and the chosen one, each named in itself. */
  languages(cartLocales: readonly string[]): [locale: string, name: string][] {
    const locales = new Set([...FIRMWARE_LOCALES, ...cartLocales, this.current.locale ?? 'en']);
    return [...locales].sort().map((locale) => [locale, nameOf(locale)]);
  }

  private changeBindings(cartId: string, change: (old: Rebindings) => Rebindings): void {
    this.store.update((settings) => {
      const changed = change(rebindingsFor(settings, cartId));
      const others = settings.bindings.filter(([id]) => id !== cartId);
      return { bindings: Object.keys(changed).length > 0 ? [...others, [cartId, changed]] : others };
    });
  }
}

function nameOf(locale: string): string {
  try {
    const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    // It has the form of a language tag, and is not one.
    return locale;
  }
}
