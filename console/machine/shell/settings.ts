// What the console remembers for a player. Each part that cannot be read falls back by itself.
import * as v from 'valibot';
import type { Rebindings } from '../../spec/index.ts';
import { cartId } from '../manifest.ts';
import { localeName, rebindings } from '../offer.ts';

export const SETTINGS_VERSION = 1;
export const MAX_RECENT = 100;

export interface Settings {
  readonly version: number;
  /** From 0 to 1. */
  readonly music: number;
  readonly effects: number;
  readonly fullscreen: boolean;
  /** Null follows the system. */
  readonly locale: string | null;
  /** Cart ids, the last one played first. */
  readonly recent: readonly string[];
  /** Pairs, since a cart's id may be any name, `constructor` too. */
  readonly bindings: readonly (readonly [cartId: string, rebindings: Rebindings])[];
}

export type SettingsChange = (settings: Settings) => Partial<Settings>;

export interface SettingsStore {
  readonly current: Settings;
  /** A change is a function, so that it can be made again to what another console has stored meanwhile. */
  update(change: SettingsChange): void;
}

export const DEFAULT_SETTINGS: Settings = {
  version: SETTINGS_VERSION,
  music: 1,
  effects: 1,
  fullscreen: false,
  locale: null,
  recent: [],
  bindings: [],
};

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const PARTS: Readonly<Record<keyof Settings, v.GenericSchema<unknown, unknown>>> = {
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  music: volume,
  effects: volume,
  fullscreen: v.boolean(),
  locale: v.nullable(localeName),
  recent: v.array(cartId),
  bindings: v.array(v.tuple([cartId, rebindings])),
};

export function parseSettings(text: string): { settings: Settings; isDamaged: boolean } {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), text);
  const settings = { ...DEFAULT_SETTINGS };
  let isDamaged = !stored.success;
  for (const [key, schema] of Object.entries(PARTS)) {
    if (!stored.success || !(key in stored.output)) continue;
    const part = v.safeParse(schema, stored.output[key]);
    if (part.success) Reflect.set(settings, key, part.output);
    else isDamaged = true;
  }
  return { settings, isDamaged };
}

export function rebindingsFor({ bindings }: Settings, cartId: string): Rebindings {
  return bindings.find(([id]) => id === cartId)?.[1] ?? {};
}

/** Settings that last only as long as the console runs. */
export class MemorySettings implements SettingsStore {
  constructor(public current: Settings = DEFAULT_SETTINGS) {}

  update(change: SettingsChange): void {
    this.current = { ...this.current, ...change(this.current) };
  }
}
