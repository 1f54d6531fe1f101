import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { Controls as C } from '../../../cartridge-sdk/index.ts';
import { packArchive } from '../../../console/machine/archive.ts';
import { Recording } from '../../../console/machine/replay/recording.ts';
import { readReplay, writeReplay } from '../../../console/machine/replay/replay-file.ts';
import { ReplayInput } from '../../../console/machine/replay/replay-input.ts';
import { TickOutput } from '../../../console/machine/tick-output.ts';
import { buildNode, headless, project, run, tempFile, tempFolder } from '../../support/carts.ts';
import { cartBytes, openConsole } from '../../support/console.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

const replayed = (cart, file, ...args) => run('rgame-console', [cart, '--headless', '--replay', file, ...args]);
const BEGINNING = { cart: 'test', build: '', seed: 0, preferences: { locale: 'en', bindings: {} }, saves: [] };

test('any input comes back as it was, up to the last tick that finished', () => {
  const change = fc.record({ word: fc.nat(33), value: fc.integer(), locale: fc.option(fc.constantFrom('de', 'fr')) });
  forAll([fc.array(fc.array(change, { maxLength: 3 })), fc.nat(3)], (ticks, unfinished) => {
    const recording = new Recording(BEGINNING);
    const [snapshot, seen] = [new Int32Array(40), []];
    let { preferences } = BEGINNING;
    recording.addOutput(new TickOutput());
    ticks.forEach((changes, i) => {
      for (const { word, value, locale } of changes)
        [snapshot[word], preferences] = [value, locale ? { locale, bindings: {} } : preferences];
      recording.addInput(snapshot, preferences);
      if (i < ticks.length - unfinished && seen.push([[...snapshot], preferences.locale]))
        recording.addOutput(new TickOutput());
    });
    const replay = recording.toReplay();
    const input = new ReplayInput(replay);
    assert.deepEqual(
      Array.from({ length: replay.ticks }, () => [[...input.take()], input.preferences.locale]),
      seen,
    );
  });
});

test('a run with a pause, a rebinding, a change of language, pads that come and go, and saves replays alike', async () => {
  const members = `hi = new sdk.Text('hi'); file = new sdk.SaveFile('a');
    onAdd() { console.log(this.file.read({ n: 0 }).n); this.system(sdk.Players).onLeave.connect(({ seat }) => console.log('left', seat)); }
    onControl(actions) {
      this.x += actions.axis('move_x');
      if (actions.pressed('fire')) { console.log(String(this.hi), this.x, Math.random()); this.file.write({ n: 1 }); }
    }
    onDraw(r) { r.text(this.hi, 0, 0); }`;
  const locales = { 'assets/locales/en.yml': 'en:\n  hi: hello', 'assets/locales/de.yml': 'de:\n  hi: hallo' };
  const folder = project({
    'a.rgc': await cartBytes('aaa', members, locales, 'players: 2'),
    'saves/aaa/v1/a.save': '{"n":41}',
  });
  const record = tempFile('é 1.replay');
  const { shell, input, logged, press, tick, close } = await openConsole({
    folders: [folder],
    saveFolder: `${folder}/saves`,
    record,
  });
  shell.showShelf('shelf');
  await tick(3);
  const [down, up] = [C.KEY_DOWN, C.KEY_UP].map((key) => (count) => Array(count).fill(key));
  await press(0, C.KEY_RETURN, C.KEY_SPACE);
  await press(2, C.PAD_A);
  await press(
    0,
    C.KEY_F2,
    ...down(5),
    C.KEY_RIGHT,
    C.KEY_DOWN,
    C.KEY_RETURN,
    ...down(4),
    C.KEY_RETURN,
    C.KEY_X,
    C.KEY_ESCAPE,
    ...up(6),
  );
  input.setPresent(2, false);
  await press(0, C.KEY_RETURN, C.KEY_RIGHT, C.KEY_SPACE, C.KEY_X);
  await close();
  assert.match(logged.join('\n'), /^41\nhello 0 .*\nleft 1\nhallo 1 [\d.]+$/);

  const saveDir = tempFolder();
  const { status, stdout } = await replayed(`${folder}/a.rgc`, record, '--save-dir', saveDir);
  assert.deepEqual([status, stdout], [0, `${logged.join('\n')}\n`]);
  assert.deepEqual([readFileSync(record).length < 1500, readdirSync(saveDir)], [true, []]);
});

const walker = (turn) =>
  buildNode(
    `n = 0; onUpdate() { this.x = Math.random() * 99; this.y = Number(++this.n === ${turn}); } onDraw(r) { r.rect(0, 0, 1, 1); }`,
  );

test('a replay gives the same hash, in a window too, and says at which tick a changed cart differs', async () => {
  const [cart, file] = [await walker(-1), tempFile('a.replay')];
  const recorded = await headless(cart, 100, ['--seed', 9, '--record', file, '--hash']);
  assert.deepEqual(await replayed(cart, file, '--hash'), recorded);
  assert.deepEqual(
    await run('rgame-console', [cart, '--replay', file, '--hash', '--uncapped', '--renderer', 'software'], {
      env: { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
    }),
    recorded,
  );
  for (const tick of [1, 73, 100]) {
    const { status, stderr } = await replayed(await walker(tick), file);
    assert.deepEqual(
      [status, stderr],
      [1, `rgame-console: the replay diverged at tick ${tick}. The cart has changed since it was recorded\n`],
    );
  }
});

test('a crash leaves a replay that crashes the same way', async () => {
  const cart = await buildNode('onUpdate() { if (Math.random() < 0.01) throw new Error(`at ${Date.now()}`); }');
  const { stderr } = await headless(cart, 5000, ['--seed', 77]);
  const [crash, file] = stderr.trim().split('rgame-console: a replay of the run is in ');
  assert.deepEqual(await replayed(cart, file), { status: 1, stdout: '', stderr: crash });
});

test('a replay that is damaged, newer, or of another cart is refused in a line', async () => {
  const cart = await walker(-1);
  const good = writeReplay(new Recording(BEGINNING).toReplay(''));
  assert.equal(readReplay(good, 'test').ticks, 0);
  const cases = [
    [good.subarray(0, 200), /damaged, or is not a replay/],
    [readFileSync(cart), /not a replay \(it has no replay\.json\)/],
    [packArchive({ 'replay.json': '{"version":2}' }), /needs a newer console/],
    [writeReplay({ ...readReplay(good, 'test'), cart: 'other' }), /recorded with the cart other, and this is test/],
    [writeReplay({ ...readReplay(good, 'test'), changes: Int32Array.of(0, 39, 5) }), /not a valid replay/],
    [writeReplay({ ...readReplay(good, 'test'), ticks: 1e9 }), /not a valid replay/],
  ];
  for (const [bytes, message] of cases) {
    const file = tempFile('a.replay');
    writeFileSync(file, bytes);
    const { status, stderr } = await replayed(cart, file);
    assert.deepEqual([status, message.test(stderr), stderr.split('\n').length], [2, true, 2], stderr);
  }
});
