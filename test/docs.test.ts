import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import * as sdk from '../cartridge-sdk/index.ts';
import lint from '../cartridge-sdk/tools/lint/plugin.ts';
import * as testing from '../cartridge-sdk/tools/testing/outside-runner.ts';
import { readChannels } from '../cartridge-sdk/tools/importers/sounds/mml/score.ts';
import { PACKAGE_ROOT, packageFile } from '../console/package-paths.ts';
import * as spec from '../console/spec/index.ts';
import { project } from './support/carts.ts';
import { test } from './support/test.ts';

const pages = [
  'README.md',
  ...readdirSync(packageFile('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(packageFile(page), 'utf8');

test('every example compiles', () => {
  // The tutorial's are files of one game, which tutorial.test.ts builds.
  const examples = pages
    .filter((page) => !page.includes('tutorial'))
    .flatMap((page) =>
      Array.from(textOf(page).matchAll(/^```ts\n(.*?)^```/gms), ([, code], i) => [
        `${path.basename(page)}.${i + 1}.ts`,
        code,
      ]),
    );
  const compilerOptions = {
    strict: true,
    noImplicitOverride: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2023',
  };
  const folder = project({
    ...Object.fromEntries(examples),
    'package.json': '{"type":"module"}',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  mkdirSync(path.join(folder, 'node_modules'));
  symlinkSync(PACKAGE_ROOT, path.join(folder, 'node_modules/rgame-console'));
  const { status, stdout } = spawnSync(packageFile('node_modules/.bin/tsc'), [], { cwd: folder, encoding: 'utf8' });
  assert.deepEqual([stdout, status, examples.length > 15], ['', 0, true]);
});

test('every tune compiles, and its channels end together', () => {
  const tunes = pages.flatMap((page) => Array.from(textOf(page).matchAll(/^```mml\n(.*?)^```/gms), ([, mml]) => mml));
  assert.ok(tunes.length > 0);
  for (const mml of tunes) assert.equal(new Set(readChannels(mml, 'a').map(({ now }) => now.wholes)).size, 1, mml);
});

test('every public name is in the manual', () => {
  const manual = pages.map(textOf).join('\n');
  assert.deepEqual(
    [sdk, testing, lint.rules].flatMap(Object.keys).filter((name) => !new RegExp(`\\b${name}\\b`).test(manual)),
    [],
  );
});

test('every link leads somewhere', () => {
  for (const page of pages) {
    for (const [, target] of textOf(page).matchAll(/\]\((?!https?:)([^)#]+)/g))
      assert.ok(existsSync(packageFile(path.dirname(page), target)), `${page}: ${target}`);
  }
});

test("the specs page has the spec's numbers", () => {
  const { MIB } = spec;
  const figures = [
    `${spec.SCREEN_WIDTH}×${spec.SCREEN_HEIGHT}`,
    `${spec.TICKS_PER_SECOND} ticks`,
    `${spec.MAX_PRIMITIVES.toLocaleString('en')} primitives and ${spec.MAX_SCREENS_DRAWN} screens`,
    `${spec.MAX_PAGES} pages of ${spec.PAGE_SIZE}×${spec.PAGE_SIZE}`,
    `${spec.MAX_LAYER_SIZE}×${spec.MAX_LAYER_SIZE} cells a layer, ${spec.MAX_LAYERS} layers`,
    `${spec.MAX_CELLS / MIB} Mi cells`,
    `${spec.VOICES} voices`,
    `${spec.MAX_SOUNDS.toLocaleString('en')} sounds of up to ${spec.MAX_SOUND_SECONDS / 60} minutes`,
    `${spec.MAX_GAMEPADS} pads`,
    `${spec.MAX_CART_BYTES / MIB} MiB, ${spec.MAX_UNPACKED_BYTES / MIB} MiB unpacked`,
    `${spec.MAX_MEMORY_BYTES / MIB} MiB`,
    `${spec.MAX_TICK_MS / 1000} s`,
    `${spec.MAX_SAVE_FILES} files and ${spec.MAX_SAVE_BYTES / MIB} MiB`,
    `${spec.MAX_LOG_UNITS.toLocaleString('en')} characters`,
  ];
  assert.deepEqual(
    figures.filter((figure) => !textOf('docs/specs.md').includes(figure)),
    [],
  );
});
