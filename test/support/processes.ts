import { spawnSync } from 'node:child_process';
import { eventually } from './display.ts';

const ps = (...args) => spawnSync('ps', args, { encoding: 'utf8' }).stdout.trim();

/** The id of the cart's process below a running console. */
export const cartProcessOf = ({ pid }) =>
  eventually("the cart's process", () =>
    Number(new RegExp(`^ *${pid} +(\\d+) .*--trace-sigint`, 'm').exec(ps('-Aww', '-o', 'ppid=,pid=,args='))?.[1]),
  );

/** A process that has ended but that nobody has collected yet counts as gone. */
export const isRunning = (pid) => /^[^Z]/.test(ps('-o', 'stat=', '-p', String(pid)));
