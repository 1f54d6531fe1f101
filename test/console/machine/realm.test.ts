// What a cart finds in its realm: the same everywhere, and nothing of the host's.
import assert from 'node:assert/strict';
import { builtFile } from '../../../console/package-paths.ts';
import { buildNode, handMade, headless, tempFolder } from '../../support/carts.ts';
import { FUSSY } from '../../support/fussy.ts';
import { otherNode } from '../../support/other-node.ts';
import { test } from '../../support/test.ts';

const fussy = await buildNode(FUSSY);

async function outputOf(cart, args = [], options = {}, frames = 100) {
  const { status, stdout, stderr } = await headless(cart, frames, args, options);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

const logOf = async (code, options = {}, frames = 1) =>
  (await outputOf(await handMade(`rgame.onTick = () => {};\n${code}`), [], options, frames)).trimEnd().split('\n');

test('a run is the same in any time zone and locale, and differs by seed', async () => {
  const plain = await outputOf(fussy, ['--hash']);
  assert.match(plain, /\nhash: [0-9a-f]{64}\n$/);
  assert.equal(
    await outputOf(fussy, ['--hash'], { env: { TZ: 'Asia/Kathmandu', LANG: 'tr_TR.UTF-8', LC_ALL: 'tr_TR.UTF-8' } }),
    plain,
  );
  assert.equal(await outputOf(fussy, ['--hash', '--stats']).then((text) => text.replace(/\{"frames.*\n/, '')), plain);
  assert.notEqual((await outputOf(fussy, ['--hash', '--seed', 1])).slice(-65), plain.slice(-65));
});

test('a run is the same on another release of Node', async () => {
  const node = otherNode();
  for (const cart of [fussy, builtFile('carts/asteroids.rgc')])
    assert.equal(await outputOf(cart, ['--hash'], { node }), await outputOf(cart, ['--hash']));
});

test('Date follows the ticks, in UTC', async () => {
  const lines = await logOf(
    `console.log(new Date(), new Date(2024, 0, 2, 3).toISOString(), Date.parse('March 1'), new Date() instanceof Date);
    rgame.onTick = () => console.log(Date.now() - Date.UTC(2000));`,
    {},
    60,
  );
  assert.deepEqual(
    [lines[0], lines[1], lines[60]],
    ['Sat Jan 01 2000 00:00:00 GMT+0000 2024-01-02T03:00:00.000Z NaN true', '16', '1000'],
  );
});

test('sorting is stable and follows the language', async () => {
  const lines = await logOf(`
    const items = Array.from({ length: 500 }, (_, i) => [Math.floor(Math.random() * 9), i]);
    console.log(items.toSorted((a, b) => a[0] - b[0]).every((b, i, all) => i === 0 || (all[i - 1][0] - b[0] || all[i - 1][1] - b[1]) < 0));
    const holey = [3, undefined, , 1].sort((a, b) => a - b);
    console.log(holey, 3 in holey, [10, 9].sort(), Int8Array.of(1, 3, 2).toSorted((a, b) => b - a));`);
  assert.deepEqual(lines, ['true', '[ 1, 3, undefined, undefined ] false [ 10, 9 ] Int8Array [ 3, 2, 1 ]']);
});

test('promise jobs finish inside their tick', async () => {
  const lines = await logOf(
    `let n = 0; rgame.onTick = async () => { console.log('tick', ++n); await 0; await 0; console.log('job', n); };`,
    {},
    2,
  );
  assert.deepEqual(lines, ['tick 1', 'job 1', 'tick 2', 'job 2']);
});

test('the log shows values, escapes control characters and has a limit', async () => {
  const lines = await logOf(`const loop = { list: [1n, 'a', null] }; loop.self = loop;
    console.log('größe 😀\\x1b[2J\\r\\u202e', loop, new Map([[1, new Set()]]), new RangeError('x'));
    rgame.onTick = () => { for (let i = 0; i < 1e5; i++) console.log('flood'); };`);
  assert.match(
    lines[0],
    /^größe 😀\\x1b\[2J\\x0d\\u202e \{ list: \[ 1n, "a", null \], self: .*\[Object\] \} \} \} Map \{ 1 => Set \[\] \} RangeError: x$/,
  );
  assert.ok(lines.length < 10_000);
  assert.match(lines.at(-1), /the rest is dropped/);
});

const PRYING = `
  const absent = 'process require Buffer setTimeout performance fetch WebAssembly Intl WeakRef FinalizationRegistry SharedArrayBuffer Atomics Temporal';
  console.log(absent.split(' ').filter((name) => name in globalThis));
  for (const run of [() => eval('1'), () => Function('1'), () => console.log.constructor('1'), () => rgame.writeSave.constructor('1')]) {
    try { run(); console.log('ran'); } catch (error) { if (!(error instanceof EvalError)) console.log('foreign'); }
  }
  Error.prepareStackTrace = (_, frames) => frames;
  let foreign = 0;
  const dive = () => {
    try { dive(); } catch (error) { if (!(error instanceof RangeError)) foreign++; }
    try { if (typeof new Error().stack !== 'string') foreign++; } catch (error) { if (!(error instanceof RangeError)) foreign++; }
  };
  dive();
  console.log(foreign, /[\\\\/]/.test(new Error().stack.replace(/node:[a-z_/]+/g, '')), 'import', { import: 1 }.import);`;

for (const [name, node] of [
  ['this', () => process.execPath],
  ['another', otherNode],
]) {
  test(`on ${name} Node, the realm has no host object, no eval, and no path in its stacks`, async () => {
    assert.deepEqual(await logOf(PRYING, { node: node() }), ['[]', '0 false import 1']);
  });
}

test('all that a cart can reach, or is handed through a getter, a proxy or a promise, belongs to its own realm', async () => {
  const code = `
    const [seen, foreign] = [new Set(), []];
    const visit = (value, name) => {
      if (Object(value) !== value || seen.has(value)) return;
      seen.add(value);
      let root = value;
      while (Object.getPrototypeOf(root)) root = Object.getPrototypeOf(root);
      if (root !== Object.prototype && (root !== value || Object.hasOwn(root, 'hasOwnProperty'))) foreign.push(name);
      visit(Object.getPrototypeOf(value), name + '.__proto__');
      if (ArrayBuffer.isView(value)) return visit(value.buffer, name + '.buffer');
      for (const key of Reflect.ownKeys(value))
        for (const part of Object.values(Object.getOwnPropertyDescriptor(value, key))) visit(part, name + '.' + String(key));
    };
    const trap = function (...given) { visit(given, 'given'); visit(this, 'this'); return 'a'; };
    const bait = new Proxy({}, new Proxy({}, { get: (_, name) => (...given) => (visit(given, name), Reflect[name](...given)) }));
    for (const key of ['then', 'toJSON', 'toString', Symbol.for('nodejs.util.inspect.custom')]) bait[key] = trap;
    Object.defineProperty(Object.prototype, 'then', { get: trap });
    console.log(bait);
    Promise.resolve(bait);
    for (const call of Object.values(rgame).filter((member) => typeof member === 'function'))
      try { call.call(rgame, Symbol(), Symbol()); } catch (error) { visit(error, 'thrown'); }
    visit(globalThis, 'globalThis');
    visit(globalThis.constructor, 'constructor');
    let ticks = 0;
    rgame.onTick = function (...given) { trap.apply(this, given); if (++ticks === 2) console.log(seen.size > 500, foreign); return bait; };`;
  for (const node of [process.execPath, otherNode()]) assert.equal((await logOf(code, { node }, 2)).at(-1), 'true []');
});

test("a cart is given its own saves and no other cart's", async () => {
  const saveDir = ['--save-dir', tempFolder()];
  const code = `console.log(JSON.stringify([...rgame.saves])); rgame.writeSave('a', '{}'); rgame.onTick = () => {};`;
  const savesOf = async (id) => outputOf(await handMade(code, { id }), saveDir, {}, 1);
  assert.deepEqual(
    [await savesOf('one'), await savesOf('one.v1'), await savesOf('one')],
    ['[]\n', '[]\n', '[["a","{}"]]\n'],
  );
});

test('import() does not compile', async () => {
  const { status, stderr } = await headless(
    await handMade(`rgame.onTick = () => {}; import /**/ ('node:fs').catch(console.log);`),
    1,
  );
  assert.equal(status, 1);
  assert.match(stderr, /crashed: Keyword must not contain escaped/);
});
