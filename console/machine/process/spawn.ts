import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { MAX_MEMORY_BYTES, MIB } from '../../spec/index.ts';

/** The most that the whole process may hold in the middle of a tick: the cart's share, Node itself, and garbage. */
export const MAX_PROCESS_BYTES: number = MAX_MEMORY_BYTES + 256 * MIB;

/** The program arrives through the pipe, so the process needs no permission at all, not even to read one file. */
const LOADER = `
const read = (size) => {
  const bytes = Buffer.alloc(size);
  for (let at = 0, count; at < size; at += count) (count = fs.readSync(0, bytes, at, size - at)) || process.exit();
  return bytes;
};
const readText = () => read(read(4).readUInt32LE()).toString();
const cartProcess = {};
vm.compileFunction(readText(), ['require', 'module'], { filename: 'console' })(require, cartProcess);
cartProcess.exports.main(readText);
`.replace(/\n\s*/g, ' ');

/** The permission model shuts the inspector out, so with a port for that, which only an author's own tool gives, it is off. */
export function spawnCartProcess(inspectorPort?: number): ChildProcessWithoutNullStreams {
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  const flags = [
    inspectorPort === undefined ? permission : `--inspect=127.0.0.1:${inspectorPort}`,
    '--no-warnings',
    '--disallow-code-generation-from-strings',
    '--max-semi-space-size=4',
    `--max-old-space-size=${MAX_PROCESS_BYTES / MIB}`,
    // SIGINT then prints where the cart is, which is how an endless loop gets a line number.
    '--trace-sigint',
  ];
  return spawn(process.execPath, [...flags, '--eval', LOADER], {
    env: {},
    windowsHide: true,
    // Out of the terminal's process group, so that Ctrl-C reaches the console alone and is not taken for a crash.
    detached: process.platform !== 'win32',
  });
}
