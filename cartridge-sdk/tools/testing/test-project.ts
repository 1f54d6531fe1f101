import path from 'node:path';
import { writeOutputFile } from '../../../console/desktop/files.ts';
import { checksum } from '../../../console/machine/archive.ts';
import { cartFrom } from '../../../console/machine/cart-file.ts';
import { RunFailure, UserError } from '../../../console/machine/errors.ts';
import { printable } from '../../../console/machine/printable.ts';
import { REPLAY_EXTENSION, writeReplay } from '../../../console/machine/replay/replay-file.ts';
import { CartFiles } from '../../../console/spec/index.ts';
import { type AssembledCart, assembleCart } from '../bundler/assemble.ts';
import { FileCache } from '../bundler/file-cache.ts';
import { ProjectFolder } from '../bundler/project-folder.ts';
import { counted } from '../listed.ts';
import { refreshEditorTypes } from '../types/declarations.ts';
import { bundleModules, bundleTest } from './bundle-tests.ts';
import { Monkey } from './monkey.ts';
import { runJobs } from './pool.ts';
import type { Job, Outcome } from './protocol.ts';
import { describeOutcome, summarise, toJunit } from './report.ts';

export interface TestOptions {
  readonly grep?: readonly string[];
  readonly update?: boolean;
  readonly watch?: boolean;
  /** Seconds. */
  readonly timeout: number;
  readonly junit?: string;
  readonly monkey?: number;
  readonly seed: number;
}

const TEST_FILE = /\.(?:test|spec)\.[cm]?[jt]s$/i;
const REPLAY_FILE = new RegExp(`\\.${REPLAY_EXTENSION}$`, 'i');

export async function testProject(directory: string, options: TestOptions): Promise<void> {
  const cache = new FileCache();
  if (!options.watch) return testOnce(directory, options, cache);
  const { root } = new ProjectFolder(directory);
  const { watchProject } = await import('../watch-project.ts');
  const junit = options.junit && path.relative(root, options.junit).replaceAll(path.sep, '/');
  // The last of these is the file that an atomic write goes through.
  const watcher = await watchProject(
    root,
    (name) => (junit ? name.startsWith(junit) : false) || /\.\w+\.\d+$/.test(name),
  );
  for (; ; await watcher.changed()) {
    await testOnce(directory, options, cache).catch((error) => {
      if (!(error instanceof UserError) && !(error instanceof RunFailure)) throw error;
      console.error(printable(error.message));
    });
    console.log('Waiting for changes. Ctrl-C ends this.\n');
  }
}

async function testOnce(directory: string, options: TestOptions, cache: FileCache): Promise<void> {
  const cart = await assembleCart(directory, cache);
  const { folder } = cart;
  refreshEditorTypes(cart);
  for (const warning of cart.warnings) console.error(`warning: ${printable(warning)}`);
  const outcomes: Outcome[] = [];
  const report = (some: readonly Outcome[]): void => {
    for (const outcome of some) console.log(describeOutcome(outcome, folder));
    outcomes.push(...some);
  };

  await runFiles(cart, options, report);
  if (options.monkey) report([await runMonkey(cart, options.monkey, options.seed)]);
  console.log(`\n${summarise(outcomes)}`);
  if (options.junit) await writeOutputFile(options.junit, Buffer.from(toJunit(outcomes)));
  const failed = outcomes.filter(({ status }) => status === 'failed').length;
  if (failed > 0) throw new RunFailure(`${counted(failed, 'test')} failed`);
  if (outcomes.some(({ status }) => status === 'passed')) return;
  throw new RunFailure(
    `no test ran. ${options.grep ? 'None has those words in its name' : 'Write one in test/NAME.test.ts'}`,
  );
}

async function runFiles(
  cart: AssembledCart,
  options: TestOptions,
  report: (outcomes: Outcome[]) => void,
): Promise<void> {
  const { folder, main, manifest, config } = cart;
  const { grep: words = [], update = false, timeout } = options;
  const testFolder = folder.find('test');
  const stray = folder.listCode().find(({ name }) => TEST_FILE.test(name) && !name.startsWith(`${testFolder?.name}/`));
  if (stray) throw new UserError(`${stray.name}: would never run. Move it into test/`);
  const found = testFolder
    ? folder.list(testFolder).filter(({ name }) => TEST_FILE.test(name) || REPLAY_FILE.test(name))
    : [];
  if (found.length === 0) return;

  const imported = new Set<string>();
  const jobs: Job[] = await Promise.all(
    found.map(async (file) => {
      const code = TEST_FILE.test(file.name) ? await bundleTest(folder, file, imported) : null;
      return { file: file.name, code, first: 0, words, update };
    }),
  );
  const { code, sourceMap } = await bundleModules(folder, main, imported);
  const files = new Map([
    ...cart.files,
    [CartFiles.code, Buffer.from(code)],
    [CartFiles.sourceMap, Buffer.from(sourceMap)],
  ]);
  await runJobs({ root: folder.root, locale: config.locale, manifest, files }, jobs, timeout, report);
}

async function runMonkey(
  { manifest, files, folder, assets, config }: AssembledCart,
  runs: number,
  firstSeed: number,
): Promise<Outcome> {
  const monkey = new Monkey(cartFrom(manifest, files), [...new Set([config.locale, ...assets.locales.keys()])]);
  const start = performance.now();
  const outcome = (name: string, more: Partial<Outcome> = {}): Outcome => {
    const seconds = (performance.now() - start) / 1000;
    return { file: 'monkey', name, status: 'passed', seconds, log: [], notes: [], ...more };
  };
  try {
    for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
      const found = await monkey.run(seed);
      if (!found) continue;
      const { message, places } = found.crash;
      const bytes = writeReplay(found.replay);
      // Named by its content, so that it never takes the place of another.
      const name = `${folder.find('test')?.name ?? 'test'}/monkey-${checksum(bytes).slice(0, 8)}.${REPLAY_EXTENSION}`;
      await writeOutputFile(path.join(folder.root, name), bytes);
      const notes = [`wrote ${name}, which gets there in ${counted(found.replay.ticks, 'tick')}`];
      return outcome(`seed ${seed}`, {
        status: 'failed',
        failure: { message: `the cart crashed: ${message}`, places },
        notes,
      });
    }
    return outcome(`${counted(runs, 'run')} of a minute`);
  } finally {
    await monkey.close();
  }
}
