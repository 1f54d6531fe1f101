// What a cart is and is not in a page: the same function, as well kept in, with its saves.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { readCart } from '../../../console/machine/cart-file.ts';
import { CartSession } from '../../../console/machine/cart-session.ts';
import { InputLatch } from '../../../console/machine/input-latch.ts';
import { IsolatedCart } from '../../../console/machine/process/isolated-cart.ts';
import { writeReplay } from '../../../console/machine/replay/replay-file.ts';
import { MemorySaves } from '../../../console/machine/save-ledger.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { KEYS } from '../../../console/spec/index.ts';
import { exported, serve, visit } from '../../support/browser.ts';
import { buildNode, handMade, headless, project, run, tempFile } from '../../support/carts.ts';
import { eventually } from '../../support/display.ts';
import { dice } from '../../support/display-lists.ts';
import { FUSSY } from '../../support/fussy.ts';
import { test } from '../../support/test.ts';

const [SLATE, CORAL] = [
  [54, 59, 112],
  [255, 107, 107],
];

async function hashOnDesktop(cart, bytes) {
  const file = tempFile('a.replay');
  writeFileSync(file, Uint8Array.from(bytes));
  const { status, stdout, stderr } = await run('rgame-console', [cart, '--headless', '--replay', file, '--hash']);
  assert.equal(status, 0, stderr);
  return /hash: (\w+)\n$/.exec(stdout)[1];
}

async function recordOnDesktop(file, ticks) {
  const { pick, int } = dice(5);
  const latch = new InputLatch();
  const take = () => {
    if (int(0, 5) === 0)
      latch.setButton(
        0,
        pick([KEYS.KEY_RETURN, KEYS.KEY_SPACE, KEYS.KEY_UP, KEYS.KEY_LEFT, KEYS.KEY_RIGHT]),
        int(0, 1) === 1,
      );
    return latch.take();
  };
  const options = {
    seed: 3,
    input: { take, preferences: { locale: 'de', bindings: {} } },
    saves: new MemorySaves(),
    onLog() {},
  };
  const session = new CartSession(new IsolatedCart(), readCart(readFileSync(file)), options).start();
  await session.runTo(ticks).finally(() => session.stop());
  return [...writeReplay(session.recording.toReplay())];
}

const carts = readdirSync(builtFile('carts')).map((name) => [name, builtFile('carts', name), 600]);
for (const [name, cart, ticks] of [
  ...carts,
  ['a cart that leans on maths, sorting, dates and formats', await buildNode(FUSSY), 200],
]) {
  test(`a replay of ${name} has one hash on the desktop and in Chromium, wherever it was recorded`, async () => {
    const { page, keys } = await visit(await exported(cart), { locale: 'tr-TR', timezoneId: 'Asia/Kathmandu' });
    await page.waitForSelector('canvas');
    await keys('Enter', 'Space', 'ArrowUp', 'F2', 'Escape', 'Enter', 'ArrowLeft', 'Space');
    const fromPage = await page.evaluate('[...rgameConsole.exportReplay()]');
    await keys('F2');
    for (const bytes of [fromPage, await recordOnDesktop(cart, ticks)]) {
      assert.equal(
        await page.evaluate((replay) => globalThis.rgameConsole.hashReplay(replay), bytes),
        await hashOnDesktop(cart, bytes),
      );
    }
  });
}

test('a cart finds nothing of the browser, and no way to make code or a request', async () => {
  const { port, requests } = await serve({});
  const code = `rgame.onTick = () => {};
    const all = new Set();
    for (let above = globalThis; above; above = Object.getPrototypeOf(above)) for (const name of Object.getOwnPropertyNames(above)) all.add(name);
    console.log([...all].filter((name) => typeof globalThis[name] !== 'number').sort().join());
    for (const make of [eval, Function, (async () => {}).constructor]) try { make('1'); } catch (error) { console.log(error.name); }
    Error.prepareStackTrace = (_, sites) => sites.filter((site) => site.getFunction() || site.getThis()).length;
    Promise.resolve().then(() => console.log('frames that give anything away:', new Error().stack));`;
  const cart = await handMade(code);
  const { logged, logs } = await visit(await exported(cart));
  await logs(/frames that/);
  assert.deepEqual(logged.slice(0, 4), (await headless(cart, 1)).stdout.split('\n').slice(0, 4));
  assert.deepEqual(logged.slice(1), ['EvalError', 'EvalError', 'EvalError', 'frames that give anything away: 0']);

  const importing = await visit(await exported(await handMade(`import('http://127.0.0.1:${port}/a.js')`)));
  await importing.logs(/crashed: SyntaxError/);
  assert.deepEqual(requests, []);
});

test("a throw, a stray rejection and an endless loop each end in the crash screen, with the author's line where there is one", async () => {
  const cases = [
    ['onAdd() { console.log("first"); null.x; }', /^first,the cart crashed: TypeError.*, +at src\/main\.ts:3:/],
    ['async onUpdate() { throw new RangeError("late"); }', /RangeError: late, +at src\/main\.ts:3:/],
    ['onUpdate() { for (;;); }', /more than 5 s/],
  ];
  for (const [members, expected] of cases) {
    const { logged, shows, keys, logs } = await visit(await exported(await buildNode(members)));
    await shows(320, 262, SLATE);
    assert.match(logged.join(), expected);
    logged.length = 0;
    await keys('Enter');
    await logs(/the cart crashed/);
  }
});

const saver = (id) =>
  buildNode(
    `file = new sdk.SaveFile('a.json'); state = this.file.read({ n: 0 });
    onAdd() { console.log('read', this.state.n); }
    onControl(actions) {
      if (actions.pressed('fire')) { this.file.write({ n: ++this.state.n, name: 'Zoë' }); console.log('wrote', this.state.n); }
      if (actions.pressed('ui_left')) new sdk.SaveFile('b').write({});
    }`,
    { 'cart.yml': `id: ${id}\ntitle: Saver` },
  );
const cart = await saver('one');
const file = await exported(cart);

test('saves and settings outlast a reload, and each cart has its own saves', async () => {
  const { port } = await serve({ '/one': { file }, '/two': { file: await exported(await saver('two')) } });
  const { page, logs, keys } = await visit(`http://127.0.0.1:${port}/one`);
  await logs(/read 0/);
  await keys('Space', 'Space', 'F2', 'ArrowDown', 'ArrowDown', 'ArrowLeft');
  await page.goto(`http://127.0.0.1:${port}/two`);
  await page.waitForSelector('canvas');
  await keys('Space');
  await page.goto(`http://127.0.0.1:${port}/one`);
  await logs(/read 2/);
  const stored = await page.evaluate('({ ...localStorage })');
  assert.deepEqual(
    [stored['rgame-console/saves/two/v1/a.json.save'], JSON.parse(stored['rgame-console/settings.json']).music],
    ['{"n":1,"name":"Zoë"}', 0.9],
  );
});

test('with storage blocked or full the game plays and says so, and saves once there is room', async () => {
  const block = () => Object.defineProperty(globalThis, 'localStorage', { get: () => new Worker('blocked:') });
  const fill = () => {
    for (let size = 1 << 22, i = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${i++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };
  for (const before of [block, fill]) {
    const { page, logs, keys, screenshot } = await visit(file, { before });
    const isWarned = async () => (await screenshot()).data.includes(Buffer.from(CORAL));
    await logs(/read 0/);
    await keys('Space');
    // Two presses before one tick count as one.
    await logs(/wrote 1/);
    await keys('Space');
    await logs(/wrote 2/);
    await eventually('the notice', isWarned);
    if (before === block) continue;
    await page.evaluate('localStorage.clear()');
    await eventually('the save', () =>
      page.evaluate(`localStorage['rgame-console/saves/one/v1/a.json.save']?.includes('2')`),
    );
    await eventually('the notice to go', async () => !(await isWarned()));
  }
});

test("a save goes from the page to the desktop's folder and back", async () => {
  const { page, logs, keys, logged, screenshot } = await visit(file);
  const exportSaves = async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      keys('F2', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'F2'),
    ]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  };
  const importSave = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), keys('F2', 'ArrowUp', 'ArrowUp', 'Enter')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
  };
  await logs(/read 0/);
  await keys('Space');
  const [name, bytes] = await exportSaves();
  const saveDir = project({ [`one/v1/${name}`]: bytes });
  assert.equal((await headless(cart, 1, ['--save-dir', saveDir])).stdout, 'read 1\n');

  await keys('Space', 'ArrowLeft');
  const [, zip] = await exportSaves();
  assert.deepEqual(
    Object.keys(unzipSync(zip)).filter((entry) => !entry.endsWith('/')),
    ['one/v1/a.json.save', 'one/v1/b.save'],
  );
  await importSave(
    'A.json (1).save',
    Buffer.concat([Buffer.from('\ufeff'), readFileSync(path.join(saveDir, 'one/v1', name))]),
  );
  await logs(/read 1/);
  await importSave('saves.zip', zip);
  await logs(/read 2/);
  logged.length = 0;
  await importSave('a.json.save', Buffer.from('{"n": 9'));
  await eventually('the refusal', async () => (await screenshot()).data.includes(Buffer.from(CORAL)));
  assert.deepEqual(
    [logged, await page.evaluate(`JSON.parse(localStorage['rgame-console/saves/one/v1/a.json.save']).n`)],
    [[], 2],
  );
});
