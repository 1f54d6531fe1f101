// The package as a user gets it: installed outside the checkout, from a tarball or from git.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../console/package-paths.ts';
import { project, tempFolder, TEST_ENV } from './support/carts.ts';
import { test } from './support/test.ts';

const env = Object.fromEntries(Object.entries(TEST_ENV).filter(([name]) => !name.startsWith('npm_')));
const shell = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

// A repository of the working tree as it is now, so that nothing here builds in the checkout.
const repository = path.join(tempFolder(), 'a répo');
for (const file of shell(PACKAGE_ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
  '\0',
)) {
  if (file !== '' && existsSync(path.join(PACKAGE_ROOT, file)))
    cpSync(path.join(PACKAGE_ROOT, file), path.join(repository, file));
}
shell(repository, 'git', 'init', '--quiet');
shell(repository, 'git', 'add', '.');
shell(
  repository,
  'git',
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.invalid',
  '-c',
  'commit.gpgsign=false',
  'commit',
  '-qm',
  'All',
);

let tarball;
const SOURCES = {
  'npm pack': () =>
    (tarball ??= path.join(repository, shell(repository, 'npm', 'pack', '--silent').trim().split('\n').at(-1))),
  'a git URL': () => `git+${pathToFileURL(repository)}`,
};

for (const [source, specifier] of Object.entries(SOURCES)) {
  for (const scripts of ['--ignore-scripts', '--no-ignore-scripts']) {
    test(`installed from ${source} with ${scripts}, it makes, tests, lints, builds and plays a game`, () => {
      const prefix = project(
        { 'cart.yml': null, 'src/main.ts': null, 'package.json': '{}' },
        path.join(tempFolder(), 'meine Wërkzeuge'),
      );
      shell(prefix, 'npm', 'install', scripts, '--prefer-offline', '--no-audit', '--no-fund', specifier());
      const game = path.join(tempFolder(), 'mein Spiel é');
      mkdirSync(game);
      const command = (name, ...args) => shell(game, path.join(prefix, 'node_modules/.bin', name), ...args);
      command('rgame-cart', 'new');
      assert.match(command('rgame-cart', 'test'), /^2 passed, 0 failed/m);
      command('rgame-cart', 'lint');
      command('rgame-cart', 'build', '-o', 'a.rgc');
      assert.match(command('rgame-console', 'a.rgc', '--headless', '--frames', '9', '--hash'), /^hash: /);
      const script = `const [sdk, lint] = await Promise.all([import('rgame-console/sdk'), import('rgame-console/lint'), import('rgame-console/testing')]);
        console.log(sdk.SCREEN_WIDTH, Object.keys(lint.default.rules).length);`;
      assert.equal(shell(prefix, process.execPath, '--input-type=module', '--eval', script), '640 6\n');
    });
  }
}
