// How long the built commands take.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { builtFile, packageFile } from '../../console/package-paths.ts';
import { commandFile, run, tempFile, tempFolder, TEST_ENV } from '../support/carts.ts';
import { peerFolder } from './frames.ts';
import { disc, medians } from './shared.ts';
import { spriteCart } from './sprites.ts';

const timed = (args) => async () => {
  const start = performance.now();
  const { status, stdout, stderr } = await run('rgame-cart', args);
  if (status !== 0) throw new Error(stdout + stderr);
  return performance.now() - start;
};

/** Each contender prints a line once it has shown its one frame. */
const untilOutput = (program, args, options) => async () => {
  const start = performance.now();
  const child = spawn(program, args, options);
  const [time, [status]] = await Promise.all([
    once(child.stdout, 'data').then(() => performance.now() - start),
    once(child, 'close'),
  ]);
  if (status !== 0) throw new Error(`${program} failed`);
  return time;
};

export async function* benchStart(display) {
  const cwd = peerFolder({ 'sprite.png': disc(16) });
  const options = { cwd, env: { ...TEST_ENV, ...display.env } };
  const playing = (cart) =>
    untilOutput(process.execPath, [commandFile('rgame-console'), cart, '--scale=1', '--frames=1', '--stats'], options);
  const games = readdirSync(builtFile('carts')).map((name) => [name, playing(builtFile('carts', name))]);
  const times = await medians(
    {
      small: playing(await spriteCart(100, 16, 'plain')),
      love: untilOutput('love', [cwd, '1', 'sprites', '100', '16', 'plain'], options),
      node: untilOutput(process.execPath, ['--print', '0'], options),
      ...Object.fromEntries(games),
    },
    7,
  );
  yield { work: 'To the first frame, 100 sprites', ms: times.small, peers: { LÖVE: times.love } };
  for (const [name] of games) yield { work: `To the first frame, ${name}`, ms: times[name] };
  yield { work: 'Node alone, printing a line', ms: times.node };
}

function withTenTimesTheAssets(folder) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true });
  // The maps' tilesets.
  cpSync(path.join(folder, 'art'), path.join(copy, 'assets', 'art'), { recursive: true });
  for (let i = 1; i < 10; i++) {
    const filter = (file) => path.basename(file) !== 'locales';
    cpSync(path.join(folder, 'assets'), path.join(copy, 'assets', `copy-${i}`), { recursive: true, filter });
  }
  return copy;
}

export async function* benchCommands() {
  const [island, fresh] = [packageFile('carts/island'), tempFile('fresh')];
  await run('rgame-cart', ['new', fresh]);
  const build = (folder) => timed(['build', folder, '--no-typecheck', '-o', tempFile('a.rgc')]);
  const times = await medians({
    '`build` on the island, type check aside': build(island),
    'The same with ten times the assets': build(withTenTimesTheAssets(island)),
    '`test` on the island': timed(['test', island]),
    '`test` on a new project': timed(['test', fresh]),
  });
  for (const [work, ms] of Object.entries(times)) yield { work, ms };
}

const TEN_MINUTES = 36_000;

export async function* benchRunner() {
  const [copy, result] = [tempFolder(), tempFile('ms')];
  cpSync(packageFile('carts/asteroids'), copy, { recursive: true, filter: (file) => !file.endsWith('.test.ts') });
  for (const [how, opening] of [
    ['firing twice a second', ''],
    ['turning and firing all the time', "game.hold('fire'); game.hold('move_x');"],
  ]) {
    writeFileSync(
      path.join(copy, 'test', 'speed.test.ts'),
      `import { writeFileSync } from 'node:fs';
      import { boot, test } from 'rgame-console/testing';
      test('plays on', () => {
        const game = boot();
        const start = performance.now();
        ${opening}
        while (game.ticks < ${TEN_MINUTES}) { game.press('ui_confirm'); game.step(28); }
        writeFileSync(${JSON.stringify(result)}, String(performance.now() - start));
      });`,
    );
    const { ms } = await medians({ ms: () => timed(['test', copy])().then(() => Number(readFileSync(result))) });
    yield { work: `A test of ten minutes of Asteroids, ${how}`, ms, note: `${Math.round(600_000 / ms)}× real time` };
  }
}
