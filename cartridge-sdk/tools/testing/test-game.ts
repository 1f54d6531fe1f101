import {
  KEYBOARD,
  POINTER_BUTTONS,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Section,
  TICKS_PER_SECOND,
} from '../../../console/spec/index.ts';
import { SoftwareRenderer } from '../../../console/video/software/software-renderer.ts';
import type { Component, ComponentClass, Node2D, SoundPath } from '../../index.ts';
import type { BootOptions, Button, Drawn, NodeClass, Played, TestGame, TestPad, TestPlayer } from './api.ts';
import { readDrawn } from './drawn.ts';
import { PadHands, PlayerHands } from './hands.ts';
import type { RunningGame } from './running-game.ts';

export interface Surroundings {
  restart(options: BootOptions): RunningGame;
  matchScreenshot(name: string, rgba: Uint8Array): void;
}

let renderer: SoftwareRenderer | undefined;

/** By name too, since a class that a test has kept from before a restart is not the running one. */
function isA(thing: object, kind: { readonly name: string }): boolean {
  if (typeof kind !== 'function') throw new TypeError(`expected a class, got ${String(kind)}`);
  if (thing instanceof (kind as new () => object)) return true;
  for (let above = Object.getPrototypeOf(thing); above; above = Object.getPrototypeOf(above)) {
    if (above.constructor.name === (kind as () => void).name && String(above.constructor) === String(kind)) return true;
  }
  return false;
}

export class GameUnderTest implements TestGame {
  private readonly hands = new Map<string, PlayerHands | PadHands>();
  private picture: { readonly tick: number; readonly rgba: Uint8Array } | null = null;

  constructor(
    private run: RunningGame,
    private readonly surroundings: Surroundings,
  ) {}

  get ticks(): number {
    return this.run.session.ticks;
  }

  get root(): Node2D {
    return this.run.game.root;
  }

  get text(): string {
    return this.run.lines.join('\n');
  }

  get drawn(): Drawn[] {
    const { output, cart } = this.run.session;
    return readDrawn(
      output.words.subarray(output.start(Section.Display), output.end(Section.Display)),
      JSON.parse(cart.assets),
    );
  }

  get sounds(): SoundPath[] {
    return this.run.plays.map(({ sound }) => sound);
  }

  get plays(): Played[] {
    return [...this.run.plays];
  }

  get music(): SoundPath | null {
    return this.run.bench.sdk.AudioDirector.music?.sound.name ?? null;
  }

  get saves(): Record<string, object> {
    return Object.fromEntries(Array.from(this.run.saves.current, ([name, text]) => [name, JSON.parse(text)]));
  }

  get log(): string[] {
    return [...this.run.log];
  }

  step(ticks: number = 1): void {
    this.run.step(ticks);
  }

  until<Value>(condition: () => Value, limit: number = 60 * TICKS_PER_SECOND): NonNullable<Value> {
    for (let ticks = 0; ; ticks++) {
      const value = condition();
      if (value instanceof Promise) throw new TypeError('the condition of until cannot be async');
      if (value) return value;
      if (ticks >= limit) throw new Error(`the condition did not hold within ${limit} ticks`);
      this.run.step(1);
    }
  }

  press(button: Button, direction?: number): void {
    this.player(0).press(button, direction);
  }

  hold(button: Button, direction?: number): void {
    this.player(0).hold(button, direction);
  }

  release(button: Button): void {
    this.player(0).release(button);
  }

  player(seat: number): TestPlayer {
    return this.handsOf(`player ${seat}`, () => new PlayerHands(this.run, seat));
  }

  pad(slot: number): TestPad {
    return this.handsOf(`pad ${slot}`, () => new PadHands(this.run, slot));
  }

  point(x: number, y: number): void {
    this.run.latch.movePointer(x, y);
  }

  click(x: number, y: number): void {
    this.point(x, y);
    this.run.latch.setButton(KEYBOARD, POINTER_BUTTONS.POINTER_LEFT, true);
    this.run.latch.setButton(KEYBOARD, POINTER_BUTTONS.POINTER_LEFT, false);
    this.step(2);
  }

  find<Kind extends Node2D>(kind: NodeClass<Kind>): Kind {
    const [node] = this.findAll(kind);
    if (!node) throw new Error(`there is no ${kind.name} in the tree`);
    return node;
  }

  findAll<Kind extends Node2D>(kind: NodeClass<Kind>): Kind[] {
    return this.nodes().filter((node): node is Kind => isA(node, kind));
  }

  system<Kind extends Component>(kind: ComponentClass<Kind>): Kind {
    for (const { branch } of this.nodes())
      for (const { component } of branch.slots) if (isA(component, kind)) return component as Kind;
    throw new Error(`there is no ${kind.name} in the tree`);
  }

  pixel(x: number, y: number): number[] {
    if (!(x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT))
      throw new RangeError(`${x}, ${y} is off the screen`);
    const at = (Math.floor(y) * SCREEN_WIDTH + Math.floor(x)) * 4;
    return [...this.pixels().subarray(at, at + 3)];
  }

  matchScreenshot(name: string): void {
    this.surroundings.matchScreenshot(name, this.pixels());
  }

  restart(options: Omit<BootOptions, 'saves'> = {}): void {
    const { seed, locale } = this.run.bench.options;
    this.run = this.surroundings.restart({ seed, locale, ...options, saves: this.saves });
    this.hands.clear();
    this.picture = null;
  }

  private pixels(): Uint8Array {
    if (this.picture?.tick !== this.ticks) {
      // A copy, since every game shares the renderer.
      const rgba = (renderer ??= new SoftwareRenderer()).draw(this.run.session.frame).slice();
      this.picture = { tick: this.ticks, rgba };
    }
    return this.picture.rgba;
  }

  private nodes(node: Node2D = this.root, into: Node2D[] = []): Node2D[] {
    into.push(node);
    for (const child of node.children) this.nodes(child, into);
    return into;
  }

  private handsOf<Kind extends PlayerHands | PadHands>(key: string, make: () => Kind): Kind {
    if (!this.hands.has(key)) this.hands.set(key, make());
    return this.hands.get(key) as Kind;
  }
}
