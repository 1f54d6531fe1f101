// `rgame-console/testing`. These are its types; `rgame-cart test` supplies the values.
import type { ActionName, Component, ComponentClass, InputMap, Node2D, Player, SoundPath } from '../../index.ts';

export interface BootOptions {
  /** Of `Math.random`; 0 when left out. */
  readonly seed?: number;
  /** The player's language; the cart's own when left out. */
  readonly locale?: string;
  /** By name, as `SaveFile.write` was given them. */
  readonly saves?: Readonly<Record<string, object>>;
}

/** An action's name, or one of the buttons of `Controls`. */
export type Button = ActionName | number;

/** Somebody's hands. An action is pressed by its real button, so others that share the button are pressed too. */
export interface Hands {
  /** Goes down for a tick and up for a tick. `direction` is -1 or 1, for an axis. */
  press(button: Button, direction?: number): void;
  /** Stays down until it is released. It takes no ticks. */
  hold(button: Button, direction?: number): void;
  release(button: Button): void;
}

export interface TestPad extends Hands {
  /** Moves one of the `AXIS_` constants of `Controls`. */
  tilt(axis: number, value: number): void;
  unplug(): void;
}

export interface TestPlayer extends Hands {
  /** Presses confirm on a device of their own, which takes the first free seat. */
  join(): Player;
}

/** One primitive of the last frame. Text is not among them. */
export interface Drawn {
  readonly kind: 'image' | 'rect' | 'ellipse' | 'triangle' | 'quad' | 'tiles';
  /** For an image: the path of the picture or the sheet that it is from. */
  readonly asset: string | null;
  /** The box round it, in screen pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly z: number;
  /** R, G, B and A: its colour, or an image's tint. */
  readonly color: readonly number[];
}

export interface Played {
  readonly sound: SoundPath;
  readonly tick: number;
  readonly volume: number;
  readonly pitch: number;
  readonly pan: number;
}

export type NodeClass<Kind extends Node2D> = abstract new (...args: never[]) => Kind;

/** A running game. Its own `press`, `hold` and `release` are the first player's. */
export interface TestGame extends Hands {
  readonly ticks: number;
  step(ticks?: number): void;
  /** Steps until the condition holds, and answers what it answered. It fails after `limit` ticks, a minute's by default. */
  until<Value>(condition: () => Value, limit?: number): NonNullable<Value>;

  /** By seat, from 0. */
  player(seat: number): TestPlayer;
  /** By slot, from 0. It is plugged in when first used. */
  pad(slot: number): TestPad;
  point(x: number, y: number): void;
  /** Takes two ticks. */
  click(x: number, y: number): void;

  readonly root: Node2D;
  /** The first node of this class in the tree. It fails when there is none. */
  find<Kind extends Node2D>(kind: NodeClass<Kind>): Kind;
  findAll<Kind extends Node2D>(kind: NodeClass<Kind>): Kind[];
  /** The first component of this class in the tree. */
  system<Kind extends Component>(kind: ComponentClass<Kind>): Kind;

  /** The text in the last frame, a line for each that was drawn. */
  readonly text: string;
  readonly drawn: readonly Drawn[];
  /** R, G and B. */
  pixel(x: number, y: number): number[];
  /** Compares the frame with `test/screenshots/NAME.png`. */
  matchScreenshot(name: string): void;

  /** The paths of the sounds played so far, and each play in full. */
  readonly sounds: readonly SoundPath[];
  readonly plays: readonly Played[];
  /** The track that is playing. */
  readonly music: SoundPath | null;
  readonly saves: Readonly<Record<string, object>>;
  readonly log: readonly string[];

  /** Switches the console off and on again. The saves are kept. */
  restart(options?: Omit<BootOptions, 'saves'>): void;
}

/** Starts the cart, and runs its first tick. */
export declare function boot(options?: BootOptions): TestGame;

/** Runs one node below an empty root that has a CollisionWorld, without the cart's main file. No tick has run yet. */
export declare function mount(node: Node2D, options?: { readonly input?: InputMap }): TestGame;

export type Body<Context> = (context: Context) => unknown;
export type Hook<Context> = ((body: Body<Context>) => void) & { each(body: Body<Context>): void };

/** uvu's. Each test runs in a fresh copy of its file, so `before` and `after` run for each too. */
export interface Suite<Context = Record<string, unknown>> {
  (name: string, body: Body<Context>): void;
  /** Runs only the tests so marked, and fails the run, so that it cannot be left in. */
  only(name: string, body: Body<Context>): void;
  skip(name: string, body?: Body<Context>): void;
  readonly before: Hook<Context>;
  readonly after: Hook<Context>;
  /** Not needed. */
  run(): void;
}

export declare const test: Suite;
export declare function suite<Context = Record<string, unknown>>(name?: string, context?: Context): Suite<Context>;

/** `node:assert/strict`. Text given to `throws` must be in the error's message. */
export interface Assert {
  (value: unknown, message?: string): asserts value;
  ok(value: unknown, message?: string): asserts value;
  equal(actual: unknown, expected: unknown, message?: string): void;
  notEqual(actual: unknown, expected: unknown, message?: string): void;
  deepEqual(actual: unknown, expected: unknown, message?: string): void;
  notDeepEqual(actual: unknown, expected: unknown, message?: string): void;
  match(text: string, pattern: RegExp, message?: string): void;
  doesNotMatch(text: string, pattern: RegExp, message?: string): void;
  throws(work: () => unknown, expected?: string | RegExp | object, message?: string): void;
  fail(message?: string): never;
}

export declare const assert: Assert;
