import pidusage from 'pidusage';
import { OUT_OF_MEMORY, TOO_SLOW } from '../limit-messages.ts';
import { Stopwatch } from '../stopwatch.ts';
import { MAX_PROCESS_BYTES } from './spawn.ts';

/** The library keeps a file open for each process for this long after it last looked. */
const USAGE_OPTIONS = { maxage: 200 };

/** Watches a tick that is overdue, for time and for memory. Between ticks the cart's process checks its own memory. */
export function watchProcess(pid: number, onOverLimit: (message: string) => void): Stopwatch {
  let isMeasuring = false;
  const measure = (): void => {
    if (isMeasuring) return;
    isMeasuring = true;
    pidusage(pid, USAGE_OPTIONS, (error, usage) => {
      isMeasuring = false;
      if (!error && usage.memory > MAX_PROCESS_BYTES) onOverLimit(OUT_OF_MEMORY);
    });
  };
  return new Stopwatch(() => onOverLimit(TOO_SLOW), measure);
}
