import assert from 'node:assert/strict';
import path from 'node:path';
import { RuleTester } from 'oxlint/plugins-dev';
import { rules } from '../../../cartridge-sdk/tools/lint/plugin.ts';
import { project, run, tempFolder } from '../../support/carts.ts';
import { test } from '../../support/test.ts';

RuleTester.describe = RuleTester.it = (_, body) => body();

const inClass = (members, base = 'Node2D') => `class A extends ${base} { ${members} }`;
const inUpdate = (body) => inClass(`onUpdate(dt: number) { ${body} }`);

/** `wrong` has each piece of code with the kinds of its problems. */
function check(name, right, wrong, more = {}) {
  test(name, () =>
    new RuleTester({ languageOptions: { parserOptions: { lang: 'ts' }, sourceType: 'module' } }).run(
      name,
      rules[name],
      {
        valid: right.map((code) => ({ code, ...more })),
        invalid: wrong.map(([code, ...kinds]) => ({
          code,
          errors: kinds.map((messageId) => ({ messageId })),
          ...more,
        })),
      },
    ),
  );
}

check(
  'no-literal-text',
  ['r.text(this.help, 0, 0)', 'r.text(LABEL, "x")', 'r.label("x")', 'r.text()', 'new Text("key")', 'r.text(a + b)'],
  [
    'r.text("Hi", 0, 0)',
    'r.textWidth(`Lives: ${n}`)',
    'r?.text(`Hi`)',
    'text("Hi")',
    'r["text"]("a" + b)',
    'r.text(a ? "x" : b)',
    'r.text("x" as string)',
  ].map((code) => [code, 'literal']),
);

check(
  'no-needless-allocation',
  [
    'const A = Object.freeze([1, 2]); function cold() { return [a, b, { c }, ...d.map(() => 1)]; }',
    '[...set].sort(); [].concat(a)',
    inUpdate('this.list = []; this.table = {}; [a, b] = [b, a]; const [c, d] = [1, 2]; this.list.push(a);'),
    inUpdate('if (bad) throw new Error(list.map(() => [1]).join());'),
    inClass('onAdd() { this.go({ a: [1] }, () => {}); } field = () => [1]; onUpdate = () => {};'),
    '// not a hot-path\nfunction f() { return [1]; }',
  ],
  [
    ['function cold() { return [a, b].includes(c); }', 'receiver'],
    ['([a, b] as const).some(f)', 'receiver'],
    [inUpdate('return [x, y];'), 'literal'],
    [inUpdate('for (const [a] of [b, c]);'), 'literal'],
    [inUpdate('this.at = { ...this.at, x };'), 'literal'],
    [inUpdate('const copy = [...list];'), 'literal'],
    [inUpdate('Math.max(...list);'), 'spread'],
    [inUpdate('list?.filter(isAlive).map((x) => [x]);'), 'copy', 'copy', 'closure', 'literal'],
    [inClass('onDraw = (r) => { r.go(function () {}); };'), 'closure'],
    ['const node = { onControl() { return [1]; } };', 'literal'],
    ['// hot-path\nexport function f() { return [1]; }', 'literal'],
    ['/** Moves. */\n// hot-path: once for each sprite\nexport const f = () => ({ a });', 'literal'],
    [inClass('\n// hot-path\nprivate step() { return [1]; }\nother() { return [1]; }'), 'literal'],
  ],
);

check(
  'no-interpolation-in-hot-path',
  [
    'const a = `${b}`;',
    inUpdate('f(`plain`, "a" + "b", a + 1);'),
    inUpdate('throw new Error(`no ${a}`);'),
    inClass('onAdd() { f(`${a}`); }'),
  ],
  [inUpdate('f(`${a}`);'), inUpdate('f("a" + b + `${c}`);'), '// hot-path\nfunction f() { return a + "!"; }'].map(
    (code) => [code, 'built'],
  ),
);

check(
  'draw-in-local-space',
  [
    inClass('onUpdate() { this.x += this.angle; } onDraw(r) { r.rect(0, 0, this.width, other.x, this.target.y); }'),
    inClass('onDraw(r) { r.line(0, 0, this.x, this.y); }', 'Component'),
    inClass('constructor(private angle: number) { super(); } onDraw(r) { r.rotate(this.angle); }', 'Effect'),
    'class Plain { draw(r) { r.rect(this.x, this.y); } }',
    inClass('onDraw() { return function () { return this.x; }; } drawer() { return this.x; }'),
  ],
  [
    [inClass('onDraw(r) { r.rect(this.x, this.y, 1, 1); }'), 'twice', 'twice'],
    [inClass('onDraw(r) { const { angle, width } = this; }'), 'twice'],
    [inClass('drawShield(r) { each(() => r.circle(this.worldX, this.transform.y)); }'), 'twice', 'twice'],
    [inClass('onDraw = (r) => r.rect(this.node.x, this.node.transform.y);', 'Component'), 'twice', 'twice'],
  ],
);

const crossing = (codes) => codes.map((code) => [code, 'crosses']);
check(
  'no-core-in-engine-layer',
  [
    'import a from "rgame-console/sdk"',
    'import "./hostage.ts"',
    'import "../hosting/a.ts"',
    'export { a }; const a = 1;',
  ],
  crossing([
    'import "node:fs"',
    'import a from "path"',
    'export * from "@kmamal/sdl"',
    'import("../host/a.ts")',
    'require("webgpu")',
  ]),
  { filename: path.resolve('game/a.ts'), options: [{ folders: [path.resolve('host')] }] },
);
check(
  'no-engine-in-core-layer',
  ['import "node:fs"', 'import "./a.ts"'],
  crossing(['import type { A } from "rgame-console/sdk"', 'export { a } from "../game/a.ts"']),
  { filename: path.resolve('host/a.ts'), options: [{ folders: [path.resolve('game')] }] },
);

test('the command applies the defaults, and the layers and exceptions of cart.yml', async () => {
  const wrong = `\ufeffimport '../src/host/a.ts';\r\n${inClass('onDraw(r) { r.text(`${this.x}`, [1]); }')}`;
  const files = {
    'src/é [a].ts': wrong.replace('../src', '.'),
    'test/a.test.ts': wrong,
    'src/host/a.ts': 'import "../main.ts";',
    'assets/a.tsx': '<x',
  };
  const folder = path.join(tempFolder(), 'test', 'my [game]');
  const linted = async (config = '') => {
    const { status, stdout } = await run('rgame-cart', [
      'lint',
      project({ ...files, 'cart.yml': `id: a\ntitle: A\n${config}` }, folder),
    ]);
    return [
      status,
      ...Array.from(stdout.matchAll(/^(.*?):(\d+):\d+: .*\((.*)\)$/gm), (match) => match.slice(1).join(' ')).sort(),
    ];
  };
  assert.deepEqual(await linted(), [
    1,
    'src/é [a].ts 2 draw-in-local-space',
    'src/é [a].ts 2 no-interpolation-in-hot-path',
    'src/é [a].ts 2 no-literal-text',
    'src/é [a].ts 2 no-needless-allocation',
    'test/a.test.ts 2 draw-in-local-space',
    'test/a.test.ts 2 no-literal-text',
  ]);
  const off =
    'lint:\n  off: [draw-in-local-space, no-literal-text, no-needless-allocation, no-interpolation-in-hot-path]';
  assert.deepEqual(await linted(off), [0]);
  assert.deepEqual(await linted(`${off}\n  engine: [src/main.ts, "src/é [a].ts"]\n  core: src/host/`), [
    1,
    'src/host/a.ts 1 no-engine-in-core-layer',
    'src/é [a].ts 1 no-core-in-engine-layer',
  ]);
  assert.deepEqual(await linted('lint:\n  off: no-such-rule'), [2]);
});

test('a file that does not parse is a problem', async () => {
  const { status, stdout } = await run('rgame-cart', ['lint', project({ 'src/b.ts': '\nlet = = ;' })]);
  assert.deepEqual([status, /^src\/b\.ts:2:/.test(stdout)], [1, true]);
});
