import nodeAssert from 'node:assert';
import { createRequire } from 'node:module';
import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import * as uvuAssert from 'uvu/assert';
import type { Cart } from '../../../console/machine/cart-file.ts';
import type { StartOptions } from '../../../console/machine/cart-runner.ts';
import type { TickInput } from '../../../console/machine/cart-session.ts';
import { canonicalLocale, isPortableName, isSaveText, MAX_SEED } from '../../../console/spec/index.ts';
import type { CartDefinition, InputMap, Node2D } from '../../index.ts';
import { checkKeys } from '../../util/options.ts';
import type { BootOptions, TestGame } from './api.ts';
import { mendedAssert } from './asserts.ts';
import { Bench } from './bench.ts';
import { Declarations } from './declarations.ts';
import { IMPORT_FUNCTION, type Subject, TEST_SCRIPT } from './protocol.ts';
import { RunningGame, type Witness } from './running-game.ts';
import { matchScreenshot } from './screenshots.ts';
import { GameUnderTest } from './test-game.ts';

const MAX_LOG_LINES = 200;
const DEEP = ['deepEqual', 'notDeepEqual', 'deepStrictEqual', 'notDeepStrictEqual'];
const strict = mendedAssert(nodeAssert.strict, DEEP);
const ASSERTS: Readonly<Record<string, object>> = {
  assert: Object.assign(mendedAssert(nodeAssert, DEEP), { strict }),
  'assert/strict': strict,
  'uvu/assert': Object.assign(mendedAssert(uvuAssert, ['equal']), { not: mendedAssert(uvuAssert.not, ['equal']) }),
};

/** All that one test has: a fresh copy of its file, and realms of its own. */
export class Trial implements Witness {
  readonly declarations: Declarations = new Declarations();
  readonly lines: string[] = [];
  readonly notes: string[] = [];
  /** Kept as well as thrown, since a game or a test may catch what is thrown. */
  complaint: Error | null = null;
  private current: Bench | null = null;
  private isBenchUsed = false;

  constructor(
    private readonly subject: Subject,
    private readonly cart: Cart,
    private readonly update: boolean,
  ) {}

  async load(code: string): Promise<void> {
    const log = (...values: unknown[]): void => this.log(format(...values));
    const ownConsole = { ...console, log, info: log, warn: log, error: log, debug: log };
    // On the first line, so that lines keep their numbers.
    const body = `'use strict'; return (async () => { ${code.replace(/^export \{[^}]*\};$/m, '')}\n})();`;
    await compileFunction(body, [IMPORT_FUNCTION, 'console'], { filename: TEST_SCRIPT })(
      (name: string) => this.supply(name),
      ownConsole,
    );
  }

  log(line: string): void {
    if (this.lines.push(line) > MAX_LOG_LINES) this.lines.shift();
  }

  complain(message: string): void {
    throw (this.complaint ??= new Error(message));
  }

  /** The cart itself, with start-up not yet run. */
  prepare(options: StartOptions, input?: TickInput): RunningGame {
    void this.current?.stop(new Error('this game has ended, since another was booted'));
    const bench = (this.current = new Bench(this.cart, options));
    this.isBenchUsed = true;
    return new RunningGame(bench, () => bench.module('main').default as CartDefinition, this, input);
  }

  /** What the test's imports are looked up in. One is made when a test needs the SDK before it has booted anything. */
  private get bench(): Bench {
    return (this.current ??= new Bench(this.cart, this.startOptions({})));
  }

  private boot(options: BootOptions): RunningGame {
    const run = this.prepare(this.startOptions(options)).start();
    run.step(1);
    return run;
  }

  private mount(node: Node2D, { input }: { readonly input?: InputMap } = {}): RunningGame {
    const { bench } = this;
    if (this.isBenchUsed)
      throw new Error('a test can mount one node, and then not after boot. Put several below one Node2D');
    this.isBenchUsed = true;
    const root = (): Node2D => {
      const holder = new bench.sdk.Node2D();
      holder.addComponent(new bench.sdk.CollisionWorld());
      holder.addChild(node);
      return holder;
    };
    return new RunningGame(bench, () => ({ root, input }), this).start();
  }

  private underTest(run: RunningGame): TestGame {
    return new GameUnderTest(run, {
      restart: (options) => this.boot(options),
      matchScreenshot: (name, rgba) => {
        const note = matchScreenshot(this.subject.root, name, rgba, this.update);
        if (note) this.notes.push(note);
      },
    });
  }

  private startOptions(options: BootOptions): StartOptions {
    checkKeys('boot', options, ['seed', 'locale', 'saves']);
    const { seed = 0, locale: given = this.subject.locale, saves = {} } = options;
    const locale = canonicalLocale(given);
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
      throw new RangeError(`a seed is a whole number from 0 to ${MAX_SEED}`);
    if (locale === null) throw new RangeError(`'${given}' is not a language such as en or de-AT`);
    const texts = Object.entries(saves).map(([name, value]) => [name, JSON.stringify(value)] as const);
    const [wrong] = texts.find(([name, text]) => !isPortableName(name) || !isSaveText(text)) ?? [];
    if (wrong) throw new TypeError(`the save '${wrong}' needs a name in lower case, and an object for its content`);
    return { seed, locale, saves: texts };
  }

  private supply(name: string): object {
    const { test, suite } = this.declarations;
    const known = ASSERTS[name.replace(/^node:/, '')];
    if (known) return known;
    if (name === 'uvu') return { test, suite };
    if (name === 'rgame-console/testing') {
      const boot = (options: BootOptions = {}): TestGame => this.underTest(this.boot(options));
      const mount = (...args: Parameters<Trial['mount']>): TestGame => this.underTest(this.mount(...args));
      return { test, suite, assert: strict, boot, mount };
    }
    if (name !== 'rgame-console/sdk' && !name.startsWith('./')) return createRequire(import.meta.url)(name);
    // The bundle copies a module's own properties once, and reads its prototype's each time.
    const lookUp = (_: object, key: string | symbol): unknown => {
      if (key === '__esModule' || typeof key === 'symbol') return key === '__esModule' || undefined;
      const module = this.bench.module(name);
      if (key in module || key === 'then') return module[key];
      throw new ReferenceError(`${name.replace('./', '')} exports no ${key}`);
    };
    return Object.create(new Proxy({}, { get: lookUp }));
  }
}
