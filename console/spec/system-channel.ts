// The one way between the console and its firmware. Only the firmware's port has it: nothing that an ordinary cart can
// put out leads here. Each message is the JSON of an event or a request. Carts on the shelf go by their place on it, so
// the firmware can name no file.
import type { Port } from './port.ts';
import type { Control, Rebinding, Rebindings } from './preferences.ts';

export interface FirmwarePort extends Port {
  readonly system: {
    /** What has happened since the firmware last emptied this. */
    readonly events: string[];
    request(json: string): void;
  };
}

export interface Options {
  readonly music: number;
  readonly effects: number;
  readonly fullscreen: boolean;
  /** Null follows the system. */
  readonly locale: string | null;
}

export interface ShelfCart {
  readonly title: string;
  readonly author?: string | undefined;
  readonly players: number;
  /** Why it cannot be played. */
  readonly problem?: string | undefined;
}

export type LabelRegion = readonly [page: number, u: number, v: number, width: number, height: number];

export interface Figures {
  readonly framesASecond: number;
  readonly tickMs: number;
  readonly drawMs: number;
  readonly primitives: number;
  readonly maxPrimitives: number;
  readonly memoryMib: number;
  readonly growthMib: number;
}

/** Where in time `rgame-cart dev` is holding a game, and the tick that it is catching up with, if any. */
export interface Moment {
  readonly tick: number;
  readonly goal: number | null;
}

/** What this console offers at the end of its menus. */
export type Exit = 'shelf' | 'quit' | 'exportSaves' | 'importSaves' | 'exportReplay';

export type NoticeKind =
  | 'cannot_save'
  | 'saving_again'
  | 'cannot_open'
  | 'cannot_capture'
  | 'screenshot'
  | 'making_gif'
  | 'gif'
  | 'no_saves'
  | 'saves_imported'
  | 'settings_not_stored';

export interface MenuState {
  /** Null on the shelf. */
  readonly title: string | null;
  readonly options: Options;
  readonly languages: readonly (readonly [locale: string, name: string])[];
  readonly controls: readonly Control[];
  readonly rebindings: Rebindings;
  /** What the keyboard in use prints on its keys, by scancode. */
  readonly keyNames: Readonly<Record<number, string>>;
  readonly exits: readonly Exit[];
}

export type SystemEvent =
  | { readonly type: 'boot' | 'game' | 'shelf' }
  | ({ readonly type: 'menu' | 'menuChanged' } & MenuState)
  | {
      readonly type: 'crash';
      readonly title: string;
      readonly message: string;
      readonly places: readonly string[];
      /** Where the run was kept. */
      readonly replay: string | null;
      readonly exits: readonly Exit[];
    }
  | { readonly type: 'carts'; readonly carts: readonly ShelfCart[]; readonly library: string }
  | {
      readonly type: 'label';
      readonly cart: number;
      /** It takes the place of the last label in this slot. */
      readonly slot: number;
      readonly region: LabelRegion | null;
      readonly problem?: string | undefined;
    }
  | { readonly type: 'notice'; readonly kind: NoticeKind; readonly detail: string }
  | { readonly type: 'moment'; readonly moment: Moment | null }
  | { readonly type: 'problem'; readonly kind: 'build' | 'types'; readonly message: string | null }
  | { readonly type: 'figures'; readonly figures: Figures | null };

export type SystemRequest =
  | { readonly type: 'menu' | 'resume' | 'reset' | 'resetControls' | Exit }
  | { readonly type: 'play'; readonly cart: number }
  /** Asks for the labels of these carts, the most urgent first. */
  | { readonly type: 'look'; readonly carts: readonly number[] }
  | { readonly type: 'set'; readonly options: Partial<Options> }
  | { readonly type: 'rebind'; readonly control: string; readonly to: Rebinding };
