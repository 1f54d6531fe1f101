import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../../console/machine/errors.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { MAX_MEMORY_BYTES, MIB } from '../../../console/spec/index.ts';
import type { Job, Outcome, Progress, Subject } from './protocol.ts';

/** Runs one file. A test that hangs or ends its thread fails, and a new thread goes on from the next. */
async function runFile(subject: Subject, job: Job, timeoutSeconds: number): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let first = 0; first < Infinity;) {
    const resourceLimits = { maxOldGenerationSizeMb: (2 * MAX_MEMORY_BYTES) / MIB };
    const worker = new Worker(builtFile('test-worker.js'), {
      workerData: subject,
      execArgv: [],
      stdout: true,
      stderr: true,
      resourceLimits,
    });
    // uvu's own report.
    worker.stdout.resume();
    worker.stderr.resume();
    let running = { index: Infinity, name: 'loading the file', places: [] as readonly string[] };
    let timer: NodeJS.Timeout | undefined;
    const problem = await new Promise<string | null>((resolve) => {
      worker.on('message', (progress: Progress) => {
        if (progress.type === 'done') return resolve(null);
        if (progress.type === 'ended') return outcomes.push(progress.outcome);
        running = progress;
        clearTimeout(timer);
        timer = setTimeout(
          resolve,
          timeoutSeconds * 1000,
          `it did not finish in ${timeoutSeconds} s. If it needs longer, use --timeout`,
        );
      });
      worker
        .on('error', (error) => resolve(messageOf(error)))
        .on('exit', () => resolve('it ended its thread, with process.exit perhaps'));
      worker.postMessage({ ...job, first }, []);
    });
    clearTimeout(timer);
    await worker.terminate();
    if (problem === null) break;
    const failure = { message: problem, places: running.places };
    outcomes.push({ file: job.file, name: running.name, status: 'failed', seconds: 0, failure, log: [], notes: [] });
    first = running.index + 1;
  }
  return outcomes;
}

/** Each file has a thread of its own. `onFile` gets their outcomes in the order of the jobs. */
export async function runJobs(
  subject: Subject,
  jobs: readonly Job[],
  timeoutSeconds: number,
  onFile: (outcomes: Outcome[]) => void,
): Promise<void> {
  const finished: Outcome[][] = [];
  const queue = jobs.entries();
  let reported = 0;
  const work = async (): Promise<void> => {
    for (const [index, job] of queue) {
      finished[index] = await runFile(subject, job, timeoutSeconds);
      while (finished[reported]) onFile(finished[reported++]);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
