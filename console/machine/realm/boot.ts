// Runs inside the cart's realm, before the cart. It is evaluated there from its text, so every object and function
// that the cart can reach is the realm's own. Only strings and bytes come in or go out.
import {
  type BootOptions,
  CLOCK_EPOCH_MS,
  MemoryPort,
  PORT_GLOBAL,
  RandomStream,
  TICKS_PER_SECOND,
} from '../../spec/index.ts';
import { speedUpPrototypes, trimBuiltins } from './builtins.ts';
import { installDate } from './date.ts';
import { describe } from './describe.ts';
import { installLocaleFreeMethods } from './locale-free.ts';
import { PORTABLE_MATH } from './math.ts';
import { replaceMembers } from './replace.ts';
import { installSort } from './sort.ts';

/** Deep enough to reach the author's code from anywhere in the SDK. */
const STACK_FRAMES = 24;

export interface RealmControls {
  readonly input: ArrayBufferLike;
  readonly header: ArrayBufferLike;
  readonly sections: readonly ArrayBufferLike[];
  readonly offerRecord: ArrayBufferLike;
  readonly layers: readonly ArrayBufferLike[];
  readonly prefer: (json: string) => void;
  readonly tick: () => void;
  readonly endTick: () => void;
  readonly messageOf: (thrown: unknown) => unknown;
  readonly stackOf: (thrown: unknown) => unknown;
}

export function boot(optionsJson: string): RealmControls {
  const options: BootOptions = JSON.parse(optionsJson);
  const port = new MemoryPort(options);
  const random = new RandomStream(options.seed);
  let ticks = 0;

  trimBuiltins();
  replaceMembers(Math, { ...PORTABLE_MATH, random: () => random.next() });
  installDate(() => CLOCK_EPOCH_MS + Math.floor((ticks * 1000) / TICKS_PER_SECOND));
  installLocaleFreeMethods();
  installSort();
  speedUpPrototypes();
  Reflect.set(Error, 'stackTraceLimit', STACK_FRAMES);
  const log = (...values: unknown[]): void => port.log(values.map((value) => describe(value)).join(' '));
  replaceMembers(globalThis, { [PORT_GLOBAL]: port, console: { log, info: log, warn: log, error: log, debug: log } });

  return {
    input: port.input.buffer,
    header: port.header.buffer,
    sections: port.sections.map((section) => section.buffer),
    offerRecord: port.offerRecord.buffer,
    layers: port.layers,
    prefer: (json) => port.prefer(JSON.parse(json)),
    tick(): void {
      ticks++;
      port.beginTick();
      if (typeof port.onTick !== 'function') throw new TypeError(`the cart did not set ${PORT_GLOBAL}.onTick`);
      port.onTick();
    },
    endTick: () => port.endTick(),
    messageOf: (thrown) => (thrown instanceof Error ? String(thrown) : `it threw ${describe(thrown, 1)}`),
    stackOf: (thrown) => (thrown instanceof Error ? thrown.stack : ''),
  };
}
