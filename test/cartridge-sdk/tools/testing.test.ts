// `rgame-cart test`, through the built command.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { readReplay } from '../../../console/machine/replay/replay-file.ts';
import { headless, nodeSource, pixelAt, png, project, readPng, run, tempFile } from '../../support/carts.ts';
import { eventually } from '../../support/display.ts';
import { test } from '../../support/test.ts';

const HEAD = `import { assert, boot, mount, suite, test } from 'rgame-console/testing'; import * as sdk from 'rgame-console/sdk';\n`;
const GAME = {
  'cart.yml': 'id: test\ntitle: Test\nplayers: 2',
  'assets/locales/en.yml': 'en:\n  hi: Hello %{n}\n  only: English',
  'assets/locales/de.yml': 'de:\n  hi: Hallo %{n}',
  'assets/a.png': png(4, 4, () => [0, 255, 0, 255]),
  'assets/a.mml': '@coin',
  'src/walker.ts': `import { Node2D } from 'rgame-console/sdk';
export let made = 0;
export const luck = Math.random();
export class Walker extends Node2D {
  number = ++made;
  onControl(actions) { this.x += actions.axis('move_x'); }
  trip() { throw new RangeError('tripped'); }
}`,
  'src/main.ts': `import * as sdk from 'rgame-console/sdk';
import { Walker } from './walker.ts';
export class Tally extends sdk.Component { runs = new sdk.SaveFile('a.json').read({ runs: [] }).runs; }
class Root extends sdk.Node2D {
  hi = new sdk.Text('hi', 'n'); also = null; flood = 0;
  onAdd() {
    this.addComponent(new Tally());
    for (const inputOwner of [0, 1]) this.addChild(new Walker({ inputOwner }));
    sdk.AudioBus.playMusic('a.mml');
  }
  onControl(actions) {
    if (actions.pointer.pressed) console.log('click', actions.pointer.x);
    if (!actions.pressed('fire')) return;
    sdk.AudioBus.playSound('a.mml', 0.5);
    Promise.resolve().then(() => new sdk.SaveFile('a.json').write({ runs: [...this.system(Tally).runs, 1] }));
  }
  onDraw(r) {
    r.text(this.hi.with(1), 0, 0);
    r.text(this.hi.with(2), 0, -100);
    r.imageAt(sdk.assets.image('a.png'), 10 + Math.floor(Math.sin(Math.random()) ** 2 * 300), 50, 2, 2, sdk.Color.WHITE, 5);
    r.rect(1, 100, 3, 4, sdk.Color.RED);
    if (this.also) r.text(this.also, 0, 20);
    for (let i = 0; i < this.flood; i++) r.rect(0, 0, 1, 1);
  }
}
export default sdk.defineCart({ root: () => new Root() });`,
};

const tested = async (folder, args = [], env = {}) => {
  const { status, stdout, stderr } = await run('rgame-cart', ['test', folder, ...args], { env: { CI: '', ...env } });
  return { status, output: stdout + stderr };
};
const withTests = (source, more = {}) => project({ ...GAME, 'test/a.test.ts': HEAD + source, ...more });

test('a test can play a game, and see all that it does', async () => {
  const { status, output } = await tested(
    withTests(`import { Tally } from '../src/main.ts'; import { luck, made, Walker } from '../src/walker.ts';
    import strict from 'node:assert/strict'; import * as uvu from 'uvu/assert';
    const EARLY = await Promise.resolve([Walker]);
    test('input', () => {
      const game = boot();
      const [first, second] = game.findAll(Walker);
      game.press('move_x', -1);
      game.hold(sdk.Controls.KEY_D); game.step(5); game.release(sdk.Controls.KEY_D);
      assert.throws(() => game.player(1).press('fire'), 'nobody is in seat 1');
      game.player(0).join(); game.player(1).join();
      game.player(1).hold('move_x');
      assert.equal(game.until(() => second.x === 7 && 'there'), 'there');
      game.pad(0).unplug(); game.step(3); game.click(77, 5);
      assert.deepEqual([first.x, second.x, game.log, game.find(EARLY[0]) === first], [4, 7, ['click 77'], true]);
    });
    test('output', () => {
      const game = boot({ locale: 'de', saves: { 'a.json': { runs: [7] } } });
      game.press('fire');
      assert.deepEqual([game.text, game.sounds, game.music, game.pixel(2, 101)], ['Hallo 1', ['a.mml'], 'a.mml', [255, 0, 0]]);
      assert.deepEqual(game.plays, [{ sound: 'a.mml', tick: 2, volume: 0.5, pitch: 1, pan: 0 }]);
      const [rect, { asset, y, width, z }] = game.drawn;
      assert.deepEqual(rect, { kind: 'rect', asset: null, x: 1, y: 100, width: 3, height: 4, z: 0, color: [255, 0, 0, 255] });
      assert.deepEqual([game.drawn.length, asset, y, width, z], [2, 'a.png', 50, 8, 5]);
      game.restart();
      for (const equal of [assert.deepEqual, strict.deepEqual, uvu.equal]) equal(game.system(Tally).runs, [7, 1]);
      assert.deepEqual([game.saves, game.text, made], [{ 'a.json': { runs: [7, 1] } }, 'Hallo 1', 2]);
    });
    let shared = 0;
    for (const name of ['one', 'two']) test(name + ' knows nothing of the other', () => {
      const lucks = [1, 2, 1].map((seed) => boot({ seed }) && luck);
      assert.deepEqual([++shared, made, boot().saves, lucks[0] === lucks[2], lucks[0] === lucks[1]], [1, 2, {}, true, false]);
    });
    const group = suite('alone', { steps: [] });
    group.before.each(({ steps }) => steps.push('before'));
    group('a node', ({ steps }) => {
      const walker = new Walker();
      const game = mount(walker);
      game.hold('move_x'); game.step(3);
      assert.deepEqual([walker.x, walker.number, game.music, steps], [3, 1, null, ['before']]);
      assert.throws(() => walker.trip(), RangeError);
    });
    test('a shadowed label, and the pixels of each tick', () => {
      const holder = new sdk.Node2D();
      for (const y of [20, 90]) holder.addChild(new sdk.Label('one\\ntwo', { y, shadow: sdk.Color.BLUE }));
      holder.onDraw = (r) => r.rect(0, 0, 1, 1, sdk.Color.RED);
      const game = mount(holder);
      game.step();
      assert.deepEqual([game.text.split('\\n'), game.pixel(0, 0)], [['one', 'two', 'one', 'two'], [255, 0, 0]]);
      holder.x = 1; game.step();
      assert.deepEqual([game.pixel(0, 0), game.pixel(1, 0)], [[0, 0, 0], [255, 0, 0]]);
      assert.throws(() => mount(new sdk.Node2D()), /can mount one node/);
    });
    test.skip('later');`),
  );
  assert.deepEqual([status, output.match(/^\d+ passed.*/m)?.[0]], [0, '6 passed, 0 failed, 1 skipped'], output);
});

test('a failure says what went wrong and where, and the tests after it still run', async () => {
  const cases = [
    ['assert.deepEqual(boot().text, "Hi")', /\+ 'Hello 1'\n +- 'Hi'\n +at test\/a\.test\.ts:3:\d+\n +test\('0', /],
    [
      'boot().find(Walker).trip()',
      /RangeError: tripped\n +at src\/walker\.ts:7:\d+\n +trip\(\) .*\n +at test\/a\.test\.ts:4:/,
    ],
    [
      'const g = boot(); g.root.also = { toString: () => g.find(Walker).trip() }; g.step()',
      /crashed: RangeError: tripped\n +at src\/walker\.ts:7:/,
    ],
    [
      'const g = boot(); g.root.also = new sdk.Text("none"); try { g.step(); } catch {}',
      /no translation of 'none' in en\n +at src\/main\.ts:22:/,
    ],
    [
      'const g = boot({ locale: "de" }); g.root.also = new sdk.Text("only"); g.step()',
      /no translation of 'only' in de/,
    ],
    ['const g = boot(); g.root.flood = 70000; try { g.step(); } catch {}', /65536 primitives/],
    ['boot().until(() => false, 9)', /did not hold within 9 ticks\n +at test\/a\.test\.ts:9:/],
    ['boot().press("fier")', /Did you mean 'fire'/],
    ['throw "text"', /it threw 'text'\n +at test\/a\.test\.ts:11:/],
    ['throw undefined', /it threw undefined/],
    ['Promise.reject(new Error("stray"))', /stray/],
    ['assert.throws(() => { throw new Error("other"); }, "wanted")', /did not match/],
    ['process.exit(0)', /ended its thread/],
    ['await new Promise(() => {})', /did not finish in 3 s.*\n +at test\/a\.test\.ts:16:/],
    ['const g = boot(); g.root.also = { toString() { for (;;); } }; g.step()', /did not finish in 3 s/],
    ['test("inner", () => {})', /declared inside another test/],
  ];
  const source = `import { Walker } from '../src/walker.ts';\n${cases.map(([body], i) => `test('${i}', async () => { ${body} });`).join('\n')}
    for (const hook of ['before', 'after']) { const s = suite(hook); s[hook](() => { throw new Error('in a hook'); }); s('x', () => {}); }
    test('last', () => {});`;
  const junit = tempFile('out/junit.xml');
  const { status, output } = await tested(withTests(source), ['--timeout', 3, '--junit', junit]);
  const reports = output.split(/^(?=FAIL|ok  )/m).filter((report) => report.startsWith('FAIL'));
  cases.forEach(([, expected], i) => assert.match(reports[i], expected));
  assert.deepEqual([status, output.match(/^\d+ passed.*/m)[0]], [1, `1 passed, ${cases.length + 2} failed, 0 skipped`]);

  const xml = readFileSync(junit, 'utf8');
  const { testsuite } = new XMLParser({ ignoreAttributes: false }).parse(xml).testsuites;
  assert.deepEqual([XMLValidator.validate(xml), testsuite['@_failures'], testsuite.testcase.length], [true, '18', 19]);
});

test('a run in which something never ran does not pass', async () => {
  const fine = { 'test/b.test.ts': `${HEAD}test('fine', () => {});` };
  const cases = [
    [
      withTests(`test.only('a', () => {}); test('b', () => assert.fail());`),
      [],
      /test\.only keeps[^]*1 passed, 1 failed, 1 skipped/,
    ],
    [withTests('', fine), [], /declares no test/],
    [
      withTests(`test('a', () => {}); await new Promise(() => {});`, fine),
      ['--timeout', 2],
      /loading the file\n +it did not finish/,
    ],
    [withTests(`throw new Error('at the top');`, fine), [], /at the top\n +at test\/a\.test\.ts:2:/],
    [withTests(`import { test as own } from 'uvu'; own('with no run()', () => assert.fail('it ran'));`), [], /it ran/],
    [withTests(`test.skip('a');`), [], /no test ran/],
    [project(), [], /no test ran\. Write one/],
    [project(fine), ['--grep', 'nothing'], /no test ran\. None has/],
  ];
  for (const [folder, args, expected] of cases) {
    const { status, output } = await tested(folder, args);
    assert.match(output, expected);
    assert.equal(status, 1, output);
  }
  const misplaced = await tested(project({ ...fine, 'src/c.test.ts': '' }));
  assert.deepEqual([misplaced.status, /src\/c\.test\.ts: would never run/.test(misplaced.output)], [2, true]);
  assert.match(
    (await tested(withTests(`test('Other', () => assert.fail());`, fine), ['FINE'])).output,
    /^1 passed, 0 failed/m,
  );
});

test('a screenshot is the frame that a player gets; it is written once, compared after, and must be there under CI', async () => {
  const folder = withTests(
    `test('a', () => { const game = boot({ seed: 5 }); game.step(29); game.matchScreenshot('é 1'); });`,
  );
  const [reference, difference] = ['é 1.png', 'é 1.diff.png'].map((name) =>
    path.join(folder, 'test/screenshots', name),
  );
  const missing = await tested(folder, [], { CI: 'true' });
  assert.deepEqual(
    [missing.status, /é 1\.png is missing/.test(missing.output), existsSync(reference)],
    [1, true, false],
  );
  assert.match((await tested(folder)).output, /wrote test\/screenshots\/é 1\.png/);

  const [cart, played] = [tempFile('a.rgc'), tempFile('a.png')];
  await run('rgame-cart', ['build', folder, '-o', cart, '--no-typecheck']);
  await headless(cart, 30, ['--seed', 5, '--screenshot', played]);
  assert.ok(readPng(played).data.equals(readPng(reference).data));

  project({ ...GAME, 'src/main.ts': GAME['src/main.ts'].replace('Color.RED', 'Color.BLUE') }, folder);
  assert.match((await tested(folder)).output, /12 pixels differ from .*\n +at test\/a\.test\.ts:2:/);
  assert.deepEqual(
    [0, 640, 1280].map((left) => pixelAt(readPng(difference), left + 2, 101)),
    [
      [255, 0, 0],
      [0, 0, 255],
      [255, 0, 96],
    ],
  );
  assert.deepEqual(
    [
      (await tested(folder, ['--update'])).status,
      (await tested(folder, [], { CI: '1' })).status,
      existsSync(difference),
    ],
    [0, 0, false],
  );
});

test('a replay in the test folder fails at the tick that has changed, until it is updated', async () => {
  const mover = (limit) =>
    nodeSource(
      `n = 0; onUpdate() { console.log(${limit}); if (this.n++ < ${limit}) this.x++; } onDraw(r) { r.rect(0, 0, 9, 9); }`,
    );
  const folder = project({ 'src/main.ts': mover(500) });
  const cart = tempFile('a.rgc');
  await run('rgame-cart', ['build', folder, '-o', cart]);
  await headless(cart, 200, ['--record', path.join(folder, 'test/a walk.replay')]);
  assert.equal((await tested(project({ 'src/main.ts': mover(300) }, folder))).status, 0);
  assert.match(
    (await tested(project({ 'src/main.ts': mover(136) }, folder))).output,
    /a walk\.replay[^]*diverged at tick 137\. If/,
  );
  assert.match((await tested(folder, ['-u'])).output, /wrote test\/a walk\.replay/);
  assert.equal((await tested(folder)).status, 0);
});

test('the monkey finds a crash, and leaves a short replay that fails until the game is mended', async () => {
  const game = (limit) =>
    nodeSource(`shots = 0; onControl(actions) {
    if (actions.pressed('fire') && actions.axis('move_x') < 0 && ++this.shots === ${limit}) throw new Error('jammed'); }`);
  const folder = project({ 'src/main.ts': game(3) });
  const found = await tested(folder, ['--monkey', 5]);
  assert.match(found.output, /FAIL monkey[^]*crashed: Error: jammed\n +at src\/main\.ts:4:/);
  const [name] = readdirSync(path.join(folder, 'test'));
  const { ticks, changes } = readReplay(readFileSync(path.join(folder, 'test', name)), 'test');
  assert.ok(
    found.status === 1 && ticks <= 40 && changes.length <= 3 * 14,
    `${ticks} ticks, ${changes.length / 3} changes`,
  );
  assert.match((await tested(folder)).output, /FAIL test\/monkey-.*\n.*jammed/);
  assert.equal((await tested(project({ 'src/main.ts': game(-1) }, folder), ['--monkey', 2])).status, 0);
});

test('--watch runs again on a change, and outlives a build error', async () => {
  const folder = withTests(`test('a', () => assert.equal(boot().text, 'Hello 1'));`);
  const running = run('rgame-cart', ['test', folder, '--watch', '--junit', path.join(folder, 'junit.xml')]);
  let output = '';
  for (const stream of [running.child.stdout, running.child.stderr]) stream.on('data', (text) => (output += text));
  const next = async () => (await eventually('a run', () => output.includes('Waiting')), output + (output = ''));
  try {
    assert.match(await next(), /1 passed/);
    writeFileSync(path.join(folder, 'src/walker.ts'), 'let = ;');
    assert.match(await next(), /src\/walker\.ts:1:/);
    project({ ...GAME, 'assets/locales/en.yml': 'en:\n  hi: Howdy' }, folder);
    assert.match(await next(), /0 passed, 1 failed/);
  } finally {
    running.child.kill();
    await running;
  }
});
