import type * as uvu from 'uvu';
import type { Body, Hook, Suite } from './api.ts';

type Context = Record<string, unknown>;
type Stage = 'before' | 'beforeEach' | 'afterEach' | 'after';

export interface Declared {
  readonly name: string;
  readonly mode: 'plain' | 'only' | 'skip';
  /** Its stack says where the test is. */
  readonly mark: Error;
  /** Runs it on uvu with its suite's hooks, and answers what any of them threw. */
  run(): Promise<unknown[]>;
}

// Stops uvu from starting by itself, and from exiting when it is done.
Object.assign(globalThis, { UVU_DEFER: 1, UVU_INDEX: 0, UVU_QUEUE: [] });
const { exec, suite: uvuSuite }: typeof uvu & { exec(): Promise<void> } = require('uvu');

/** Gathers what a test file declares. uvu by itself passes a file in many ways that it should not; see `run`. */
export class Declarations {
  readonly tests: Declared[] = [];
  isClosed = false;

  readonly suite = (suiteName: string = '', context: Context = {}): Suite => {
    const hooks: Record<Stage, Body<Context>[]> = { before: [], beforeEach: [], afterEach: [], after: [] };
    const hook = (once: Stage, each: Stage): Hook<Context> =>
      Object.assign((body: Body<Context>) => void hooks[once].push(body), {
        each: (body: Body<Context>) => void hooks[each].push(body),
      });
    const declare =
      (mode: Declared['mode']) =>
      (name: string, body?: Body<Context>): void => {
        if (this.isClosed) throw new Error(`'${name}' is declared inside another test, where it would never run`);
        if (typeof body !== 'function' && mode !== 'skip') throw new TypeError(`the test '${name}' has no function`);
        this.tests.push({
          name: suiteName ? `${suiteName} › ${name}` : String(name),
          mode,
          mark: new Error(),
          run: () => run(body as Body<Context>, hooks, context),
        });
      };
    const parts = {
      only: declare('only'),
      skip: declare('skip'),
      before: hook('before', 'beforeEach'),
      after: hook('after', 'afterEach'),
    };
    return Object.assign(declare('plain'), parts, { run(): void {} });
  };

  readonly test: Suite = this.suite();
}

/** What is thrown is caught here, since uvu loses it when a hook throws, or when it is no Error. */
async function run(body: Body<Context>, hooks: Record<Stage, Body<Context>[]>, context: Context): Promise<unknown[]> {
  const thrown: unknown[] = [];
  const guarded =
    (work: Body<Context>, isCleanUp: boolean) =>
    async (state: Context): Promise<void> => {
      try {
        if (isCleanUp || thrown.length === 0) await work(state);
      } catch (error) {
        thrown.push(error);
      }
    };
  const one = uvuSuite('', context);
  for (const hook of hooks.before) one.before(guarded(hook, false));
  for (const hook of hooks.beforeEach) one.before.each(guarded(hook, false));
  for (const hook of hooks.afterEach) one.after.each(guarded(hook, true));
  for (const hook of hooks.after) one.after(guarded(hook, true));
  one('', guarded(body, false));
  Reflect.get(globalThis, 'UVU_QUEUE').splice(0, Infinity, [null]);
  one.run();
  await exec();
  return thrown;
}
