// A thread that runs test files and replays. The command ends it when a test takes too long.
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inspect, types } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { openReplayFile, writeOutputFile } from '../../../console/desktop/files.ts';
import { cartFrom } from '../../../console/machine/cart-file.ts';
import { authorPlaces } from '../../../console/machine/crash-places.ts';
import { CartCrash, RunFailure } from '../../../console/machine/errors.ts';
import { writeReplay } from '../../../console/machine/replay/replay-file.ts';
import { checkAgainst, ReplayInput } from '../../../console/machine/replay/replay-input.ts';
import { CartFiles } from '../../../console/spec/index.ts';
import { type Failure, type Job, type Outcome, type Progress, type Subject, TEST_SCRIPT } from './protocol.ts';
import { Trial } from './trial.ts';

const subject: Subject = workerData;
const cart = cartFrom(subject.manifest, subject.files);
const tell = (progress: Progress): void => parentPort?.postMessage(progress, []);

/** What was thrown where nothing was waiting for it. */
const strays: unknown[] = [];
process
  .on('uncaughtException', (error) => strays.push(error))
  .on('unhandledRejection', (reason) => strays.push(reason));
Error.stackTraceLimit = 50;

function placesOf(error: Error, job: Job): string[] {
  return authorPlaces(error.stack ?? '', {
    [CartFiles.code]: cart.sourceMap,
    [TEST_SCRIPT]: job.code?.sourceMap ?? null,
  });
}

function describe(thrown: unknown, job: Job, declaredAt: readonly string[]): Failure {
  if (!types.isNativeError(thrown)) return { message: `it threw ${inspect(thrown)}`, places: declaredAt };
  const { message, name, details } = thrown as Error & { details?: unknown };
  const places = [...new Set([...(thrown instanceof CartCrash ? thrown.places : []), ...placesOf(thrown, job)])];
  const lead =
    thrown instanceof CartCrash ? 'the cart crashed: ' : /^(?:Error|Assertion)/.test(name) ? '' : `${name}: `;
  // uvu's assertions keep their comparison apart.
  const comparison = typeof details === 'string' ? `\n${details}` : '';
  return { message: lead + message.trimEnd() + comparison, places: places.length > 0 ? places : declaredAt };
}

async function attempt(
  job: Job,
  index: number,
  name: string,
  places: string[],
  work: (trial: Trial) => Promise<unknown[]>,
): Promise<Outcome> {
  tell({ type: 'started', index, name, places });
  const trial = new Trial(subject, cart, job.update);
  const start = performance.now();
  const thrown = await work(trial).catch((error) => [error]);
  // For a rejection that nothing handled to come to light.
  await nextTurn();
  const problems = [...(trial.complaint ? [trial.complaint] : []), ...thrown, ...strays.splice(0)];
  const failure = problems.length > 0 ? describe(problems[0], job, places) : undefined;
  const seconds = (performance.now() - start) / 1000;
  return {
    file: job.file,
    name,
    status: failure ? 'failed' : 'passed',
    seconds,
    failure,
    log: trial.lines,
    notes: trial.notes,
  };
}

async function runFile(job: Job, code: string): Promise<void> {
  let tests: Trial['declarations']['tests'] = [];
  const loading = await attempt(job, Infinity, 'loading the file', [], async (trial) => {
    await trial.load(code);
    tests = trial.declarations.tests;
    return tests.length > 0 ? [] : [new Error('it declares no test')];
  });
  if (loading.failure) return tell({ type: 'ended', outcome: loading });

  const only = tests.find(({ mode }) => mode === 'only');
  for (const [index, { name, mode, mark }] of tests.entries()) {
    if (index < job.first || !isChosen(job, name)) continue;
    const run = async (trial: Trial): Promise<unknown[]> => {
      await trial.load(code);
      trial.declarations.isClosed = true;
      if (trial.declarations.tests[index]?.name !== name)
        throw new Error('the file declares other tests each time that it is run');
      return trial.declarations.tests[index].run();
    };
    const skipped = { ...loading, name, status: 'skipped', seconds: 0, log: [] } as const;
    const isSkipped = mode === 'skip' || (only !== undefined && mode !== 'only');
    tell({ type: 'ended', outcome: isSkipped ? skipped : await attempt(job, index, name, placesOf(mark, job), run) });
  }
  if (!only) return;
  const failure = {
    message: 'test.only keeps the other tests from running. Take it out, or use --grep',
    places: placesOf(only.mark, job),
  };
  tell({ type: 'ended', outcome: { ...loading, name: 'test.only', status: 'failed', failure } });
}

/** One that ended in a crash passes when it no longer does. Any other must give the same output, tick for tick. */
async function runReplay(job: Job, trial: Trial): Promise<unknown[]> {
  const file = path.join(subject.root, job.file);
  const replay = await openReplayFile(file, cart.manifest.id);
  const start = { seed: replay.seed, ...replay.preferences, saves: replay.saves };
  const run = trial.prepare(start, new ReplayInput(replay));
  if (replay.crash === undefined && !job.update) checkAgainst(run.session, { ...replay, build: cart.build });
  try {
    run.start().step(replay.ticks);
  } catch (error) {
    throw error instanceof RunFailure
      ? new Error(`${error.message}. If the change is meant, run with --update`)
      : error;
  }
  if (job.update && replay.crash === undefined && run.session.recording.hash !== replay.lastHash) {
    await writeOutputFile(file, writeReplay(run.session.recording.toReplay()));
    trial.notes.push(`wrote ${job.file}`);
  }
  return [];
}

function isChosen({ words, file }: Job, name: string): boolean {
  return (
    words.length === 0 || words.some((word) => `${file} ${name}`.toLowerCase().includes(word.normalize().toLowerCase()))
  );
}

parentPort?.on('message', async (job: Job) => {
  if (job.code) await runFile(job, job.code.code);
  else if (isChosen(job, 'replay'))
    tell({ type: 'ended', outcome: await attempt(job, Infinity, 'replay', [], (trial) => runReplay(job, trial)) });
  tell({ type: 'done' });
});
