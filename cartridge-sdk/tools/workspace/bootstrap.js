// The first step of every npm script and of a command with nothing built. It is plain JavaScript and imports nothing,
// because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

function run(program, args) {
  // What set-up prints goes to standard error, to keep a command's own output clean.
  const options = { cwd: root, stdio: ['ignore', 2, 2], shell: program === 'npm' && process.platform === 'win32' };
  const { status } = spawnSync(program, args, options);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs a checkout's packages when the lock file has changed. An installed package has no lock file. */
function installPackages() {
  const lockFile = path.join(root, 'package-lock.json');
  if (!existsSync(lockFile)) return;
  const stampFile = path.join(root, 'node_modules', '.rgame-console-lock');
  const stamp = createHash('sha256').update(readFileSync(lockFile)).digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  // No install scripts: the two that matter download binaries, which set-up does itself, with a fallback.
  run('npm', [
    'ci',
    '--prefix',
    '.',
    '--ignore-scripts',
    '--include=dev',
    '--include=optional',
    '--no-global',
    '--no-audit',
    '--no-fund',
  ]);
  writeFileSync(stampFile, stamp);
}

/** Runs set-up.ts for these goals. */
export async function bootstrap(goals) {
  installPackages();
  const { build } = await import('esbuild');
  const outfile = path.join(root, 'dist', 'set-up.js');
  const entryPoints = [path.join(root, 'cartridge-sdk/tools/workspace/set-up.ts')];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  run(process.execPath, [outfile, ...goals]);
}

/** Runs one of the built commands, building first if that was never done. */
export async function launch(command) {
  if (!existsSync(path.join(root, 'dist', 'carts', 'asteroids.rgc'))) await bootstrap(['dist']);
  await import(new URL(`../../../dist/${command}.js`, import.meta.url).href);
}
