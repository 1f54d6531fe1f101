import { MAX_MEMORY_BYTES, MAX_TICK_MS, MIB } from '../spec/index.ts';

export const TOO_SLOW: string = `it ran for more than ${MAX_TICK_MS / 1000} s without finishing a tick (an endless loop?)`;
export const OUT_OF_MEMORY: string = `it used more than ${MAX_MEMORY_BYTES / MIB} MiB of memory`;
