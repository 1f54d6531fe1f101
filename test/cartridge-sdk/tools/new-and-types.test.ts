import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'js-yaml';
import { packageFile } from '../../../console/package-paths.ts';
import { nodeSource, project, run, tempFile, tempFolder } from '../../support/carts.ts';
import { test } from '../../support/test.ts';

const cart = (cwd, ...args) => run('rgame-cart', args, { cwd, env: { CI: 'true' } });
const editorErrors = (cwd) => spawnSync(packageFile('node_modules/.bin/tsc'), [], { cwd, encoding: 'utf8' }).stdout;

async function made(name) {
  const folder = path.join(tempFolder(), name);
  assert.equal((await run('rgame-cart', ['new', folder])).status, 0);
  return folder;
}

test('a new project passes every step of its own CI recipe, and has types for the editor, with nothing installed', async () => {
  const folder = await made('Zoë: "the" game #1');
  const { steps } = load(readFileSync(path.join(folder, '.github/workflows/test.yml'), 'utf8')).jobs.test;
  const commands = steps.flatMap((step) => (step.run?.startsWith('rgame-cart ') ? [step.run.split(' ').slice(1)] : []));
  assert.equal(commands.length, 3);
  for (const args of commands) {
    const { status, stdout, stderr } = await cart(folder, ...args);
    assert.deepEqual([status, stderr], [0, ''], stdout);
  }
  const { id, title } = load(readFileSync(path.join(folder, 'cart.yml'), 'utf8'));
  assert.match(id, /^zoe-the-game-1-[\da-f]{8}$/);
  assert.deepEqual(
    [title, editorErrors(folder), existsSync(path.join(folder, 'node_modules'))],
    ['Zoë: "the" game #1', '', false],
  );
});

test('two projects of one name have ids of their own, whatever the name', async () => {
  const ids = [];
  for (const name of ['ゲーム', 'ゲーム', 'con'])
    ids.push(load(readFileSync(path.join(await made(name), 'cart.yml'), 'utf8')).id);
  assert.equal(new Set(ids).size, 3);
});

test('new writes nothing where any of its files is there already, and goes beside others', async () => {
  for (const name of ['src/hero.ts', 'Cart.yml', 'test', 'SRC/other.ts']) {
    const folder = project({ 'cart.yml': null, 'src/main.ts': null, [name]: 'mine' });
    const { status, stderr } = await cart(folder, 'new');
    assert.deepEqual([status, /nothing was written/.test(stderr), readdirSync(folder).length], [2, true, 1], name);
  }
  assert.equal((await cart(project({ 'cart.yml': null, 'src/main.ts': null, 'src/notes.txt': '' }), 'new')).status, 0);
});

test('a wrong asset path or translation key is an error in the editor and in build, until the file has it', async () => {
  const folder = await made('game');
  const main = path.join(folder, 'src/main.ts');
  const lines = [
    "assets.image('herro.png');",
    "new Text('bye');",
    "AudioBus.playSound('hero.png');",
    "assets.font('big');",
  ];
  writeFileSync(
    main,
    `import { assets, AudioBus, Text } from 'rgame-console/sdk';\n${lines.join('\n')}\n${readFileSync(main)}`,
  );
  const linesOf = (text) => Array.from(text.matchAll(/^src\/main\.ts[:(](\d+)/gm), ([, line]) => Number(line));
  assert.deepEqual(linesOf(editorErrors(folder)), [2, 3, 4, 5]);

  // As in a fresh clone.
  rmSync(path.join(folder, '.rgame'), { recursive: true });
  writeFileSync(path.join(folder, 'assets/locales/en.yml'), 'en:\n  bye: Bye\n  help: Help\n  score: Score');
  const { status, stderr } = await cart(folder, 'build', '-o', 'a.rgc');
  assert.deepEqual(
    [status, linesOf(stderr), linesOf(editorErrors(folder)), existsSync(path.join(folder, 'a.rgc'))],
    [2, [2, 4, 5], [2, 4, 5], false],
  );
  assert.equal((await cart(folder, 'build', '--no-typecheck')).status, 0);
});

test('a project with no tsconfig.json is checked loosely, and nothing is written into it', async () => {
  const loose = project({ 'src/main.ts': nodeSource('onUpdate(dt) { console.log(dt); }') });
  assert.deepEqual(
    [(await cart(loose, 'build', '-o', tempFile('a.rgc'))).status, readdirSync(loose).sort()],
    [0, ['cart.yml', 'src']],
  );
  const { stderr } = await cart(
    project({ 'src/main.ts': nodeSource('onUpdate() { setTimeout(() => {}); this.x = "1"; }') }),
    'build',
  );
  assert.match(stderr, /src\/main\.ts:3:\d+: Cannot find name 'setTimeout'.*\nsrc\/main\.ts:3:\d+: Type 'string'/);
});

test('each command has its help and the version', async () => {
  const { version } = JSON.parse(readFileSync(packageFile('package.json')));
  for (const name of ['new', 'dev', 'test', 'lint', 'build', 'export', 'inspect']) {
    assert.match(
      (await run('rgame-cart', [name, '--help'])).stdout,
      new RegExp(`^Usage: rgame-cart ${name} [^]*Arguments:`),
    );
  }
  for (const [name, ...args] of [['rgame-cart'], ['rgame-cart', 'test'], ['rgame-console']]) {
    assert.equal((await run(name, [...args, '--version'])).stdout, `${version}\n`);
  }
});
