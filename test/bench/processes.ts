// What Linux says of a running console and its cart.
import { readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** Empty once the process has ended. */
function read(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const sum = (pids, measure) => pids.reduce((total, pid) => total + measure(pid), 0);

export const familyOf = (pid) => [pid, ...(read(pid, `task/${pid}/children`).match(/\d+/g) ?? [])];

/** Pages that the processes share, such as Node's own code, count once for each. */
export const residentMegabytes = (pids) =>
  sum(pids, (pid) => (Number(/VmRSS:\s*(\d+)/.exec(read(pid, 'status'))?.[1] ?? 0) * 1024) / 1e6);

export const processorSeconds = (pids) =>
  sum(pids, (pid) => {
    const [user, system] = read(pid, 'stat').split(') ')[1].split(' ').slice(11, 13).map(Number);
    return (user + system) / TICKS_A_SECOND;
  });
