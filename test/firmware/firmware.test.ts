import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Controls as C } from '../../cartridge-sdk/index.ts';
import { handMade, png, project, tempFile, tempFolder } from '../support/carts.ts';
import { cartBytes, openConsole, userFile } from '../support/console.ts';
import { eventually } from '../support/display.ts';
import { colorAt } from '../support/display-lists.ts';
import { beforeEach, test } from '../support/test.ts';

const KEYS = {
  device: 0,
  up: C.KEY_UP,
  down: C.KEY_DOWN,
  left: C.KEY_LEFT,
  right: C.KEY_RIGHT,
  yes: C.KEY_RETURN,
  no: C.KEY_ESCAPE,
  menu: C.KEY_F2,
};
const PAD = {
  device: 2,
  up: C.PAD_DPAD_UP,
  down: C.PAD_DPAD_DOWN,
  left: C.PAD_DPAD_LEFT,
  right: C.PAD_DPAD_RIGHT,
  yes: C.PAD_A,
  no: C.PAD_B,
  menu: C.PAD_GUIDE,
};
const RED_LABEL = { 'label.png': png(16, 9, () => [255, 0, 0, 255]) };

const GAME = `ticks = 0; hi = new sdk.Text('hi');
  onAdd() { console.log('start'); }
  onControl(actions) {
    this.ticks++;
    if (actions.pressed('fire')) console.log('fire ' + this.hi);
    if (actions.axis('move_y') < 0) throw new Error('up is <b>broken</b>');
    if (actions.axis('move_x') > 0) new sdk.SaveFile('a').write({ ticks: this.ticks });
  }
  onDraw(r) { r.rect(0, 0, 640, 360, sdk.Color.ORANGE); }`;
const LOCALES = { 'assets/locales/en.yml': 'en:\n  hi: hello', 'assets/locales/de.yml': 'de:\n  hi: hallo' };
const games = project({
  'src/main.ts': null,
  'aa.rgc': await cartBytes('aardvark', GAME, LOCALES),
  'ab.rgc': await cartBytes('abacus', GAME, LOCALES),
});

beforeEach(() => rmSync(userFile('settings.json'), { force: true }));
const storedSettings = () => JSON.parse(readFileSync(userFile('settings.json')));

async function onShelf(options = {}) {
  const opened = await openConsole({ folders: [games], ...options });
  opened.shell.showShelf('shelf');
  await opened.tick(5);
  return opened;
}

for (const [name, { device, up, down, left, right, yes, no, menu }] of Object.entries({ keyboard: KEYS, pad: PAD })) {
  test(`everything works by ${name} alone, and is still set the next time`, async () => {
    const { shell, logged, press, shows, close } = await onShelf();
    const [rebound, oldFire] = device === 0 ? [C.KEY_ESCAPE, C.KEY_SPACE] : [C.PAD_B, C.PAD_A];
    await press(device, right, yes);
    assert.deepEqual([shell.game.session.cart.manifest.id, shell.overlay, logged], ['abacus', null, ['start']]);

    await press(device, menu);
    const pausedAt = shell.game.session.ticks;
    await press(device, down, down, left, left, down, left, down, down, right);
    assert.ok(shows('Weiterspielen'));
    await press(device, down, yes, down, down, down, down, device === 0 ? left : right, yes);
    assert.ok(shows('für „Feuer“'));
    await press(device, rebound);
    assert.ok(shows('Tastatur') && !shows('für „Feuer“'));
    await press(device, no, up, up, up, up, up, up);
    assert.equal(shell.game.session.ticks, pausedAt);
    await press(device, yes, oldFire);
    assert.deepEqual([shell.isPlaying, logged], [true, ['start']]);
    await press(device, rebound, menu, down, yes, rebound);
    assert.deepEqual(logged, ['start', 'fire hallo', 'start', 'fire hallo']);

    await press(device, menu, up, up, yes);
    assert.ok(shell.game === null && shows('Abacus') && shows('1 von'));
    await assert.rejects(press(device, no, up, yes), (error) => error.constructor.name === 'Quit');
    await close();
    const { music, effects, locale, recent } = storedSettings();
    assert.deepEqual([music, effects, locale, recent], [0.8, 0.9, 'de', ['abacus']]);

    const again = await onShelf();
    await again.press(device, yes, oldFire, rebound, menu, up, up, yes, right, yes, rebound, oldFire);
    assert.deepEqual(again.logged, ['start', 'fire hallo', 'start', 'fire hallo']);
    assert.equal(again.shell.game.session.cart.manifest.id, 'aardvark');
  });
}

test('Back and Start together open the menu, and a stick that is still held works again after it', async () => {
  const { shell, input, press, tick, logged } = await onShelf();
  await press(1, C.PAD_A);
  input.setButton(1, C.PAD_BACK, true);
  await press(1, C.PAD_START);
  input.setButton(1, C.PAD_BACK, false);
  assert.equal(shell.isPlaying, false);
  input.setAxis(1, C.AXIS_LEFT_X, 1);
  await press(1, C.PAD_B);
  await tick(2);
  await eventually('the save', () => existsSync(userFile('saves/aardvark/v1/a.save')));
  assert.deepEqual(logged, ['start']);
});

test('the boot animation chimes and ends by itself, and any button skips it and does nothing else', async () => {
  const { shell, tick, press, pixels } = await openConsole({ folders: [games] });
  const showsShelf = () => colorAt(pixels(), 19, 100).join() === '255,194,75';
  shell.showShelf('boot');
  await tick(60);
  assert.deepEqual([showsShelf(), shell.firmware.mixer.isSilent], [false, false]);
  await tick(50);
  assert.equal(showsShelf(), true);
  for (const [device, button] of [
    [0, C.KEY_RETURN],
    [0, C.KEY_Q],
    [3, C.PAD_Y],
    [0, C.POINTER_LEFT],
  ]) {
    shell.showShelf('boot');
    await tick(5);
    await press(device, button);
    assert.deepEqual([showsShelf(), shell.game], [true, null]);
  }
});

test('the shelf has the bundled carts, the library and the folder; damaged ones say so; no code runs', async () => {
  const good = await cartBytes(
    'aardvark',
    'onAdd() { console.log("ran"); }',
    RED_LABEL,
    'label: label.png\nauthor: Zoë',
  );
  const flipped = Buffer.from(await cartBytes('abacus'));
  flipped[flipped.length >> 1] ^= 255;
  const folder = project({
    'é 1.RGC': good,
    'b.rgc': flipped,
    'cut.rgc': good.subarray(0, 999),
    '._x.rgc': 'x',
    'notes.txt': 'x',
  });
  writeFileSync(path.join(folder, 'new.rgc'), readFileSync(await handMade('', { spec: 2 })));
  mkdirSync(userFile('carts'), { recursive: true });
  writeFileSync(userFile('carts/mine.rgc'), await cartBytes('acorn'));
  const { machine, shell, logged, press, shows, pixels } = await onShelf({ folders: [folder] });
  rmSync(userFile('carts/mine.rgc'));

  const titles = machine.shelf.carts.map(({ title }) => title);
  assert.deepEqual(
    [titles.slice(0, 4), titles.slice(-2)],
    [
      ['Aardvark', 'Abacus', 'Acorn', 'Asteroids'],
      ['cut.rgc', 'new.rgc'],
    ],
  );
  assert.deepEqual([colorAt(pixels(), 100, 80), shows('Zoë')], [[255, 0, 0], true]);
  await press(0, C.KEY_RIGHT, C.KEY_RETURN);
  assert.ok(shows('Abacus Cannot be played') && shows('It is damaged'));
  await press(0, C.KEY_PAGEDOWN, C.KEY_PAGEDOWN, C.KEY_RIGHT, C.KEY_RIGHT);
  assert.ok(shows('needs a newer console'));
  assert.deepEqual([shell.game, logged], [null, []]);
});

test('with 500 carts, only those in view are read whole, and the last one can be reached and played', async () => {
  const folder = tempFolder();
  for (let i = 1; i <= 500; i++) {
    const label = Buffer.from([i & 255, i >> 8, 99, 255]);
    const file = await handMade(
      `rgame.onTick = () => {}; console.log(${i})`,
      { id: `n${i}`, title: `Zed ${i}`, label: { width: 1, height: 1 } },
      { 'label.rgba': label },
    );
    writeFileSync(path.join(folder, `${501 - i}.rgc`), readFileSync(file));
  }
  const { machine, logged, press, tick, pixels } = await onShelf({ folders: [folder] });
  assert.equal(machine.shelf.chores.nextId, 9);
  await press(0, ...Array(85).fill(C.KEY_PAGEDOWN), C.KEY_RIGHT, C.KEY_RIGHT);
  await tick(20);
  const column = (machine.shelf.carts.length - 1) % 3;
  assert.deepEqual(colorAt(pixels(), 116 + column * 204, 230), [500 & 255, 1, 99]);
  await press(0, C.KEY_RETURN);
  assert.deepEqual(logged, ['500']);
});

test('a file dropped on the window plays; one that is no cart leaves the game as it was', async () => {
  const { machine, shell, tick, shows } = await onShelf({ folders: [] });
  const drop = (file) => tick(3, machine.desktop.window.emit('dropFile', { file }));
  await drop(path.join(games, 'ab.rgc'));
  const { session } = shell.game;
  await drop(path.join(games, 'cart.yml'));
  assert.ok(shows('That cannot be opened') && shows('is not a cart'));
  assert.deepEqual(
    [shell.game.session === session, shell.isPlaying, machine.desktop.window.title],
    [true, true, 'Abacus'],
  );
});

test("the crash screen has the author's file and line, leaves a replay, and leads back to the shelf", async () => {
  const { shell, press, tick, shows } = await onShelf();
  await press(0, C.KEY_RETURN, C.KEY_UP, C.KEY_RETURN);
  assert.ok(shows('Aardvark has stopped') && shows('Error: up is <b>broken</b>') && shows('at src/main.ts:8:'));
  assert.match(readdirSync(userFile('crashes'))[0], /^aardvark-.*\.replay$/);
  await tick(30);
  await press(0, C.KEY_RETURN);
  assert.deepEqual([shell.game, shows('Abacus'), process.exitCode], [null, true, 1]);
});

test('a save that cannot be stored is shown until it is, also after leaving the game and coming back', async () => {
  const saveFolder = tempFile('saves');
  const { shell, press, tick, shows } = await onShelf({ saveFolder });
  await press(0, C.KEY_RETURN);
  writeFileSync(saveFolder, 'a file in the way');
  await press(0, C.KEY_RIGHT);
  await eventually('the notice', async () => (await tick(), shows('Your game is not saved')));
  await press(0, C.KEY_F2, C.KEY_UP, C.KEY_UP, C.KEY_RETURN, C.KEY_RETURN);
  await tick(900);
  assert.deepEqual([shell.game.session.recording.beginning.saves.length, shows('Not saved')], [1, true]);
  rmSync(saveFolder);
  await eventually('the all-clear', async () => (await tick(), shows('Saving works again')));
  assert.deepEqual([shows('Not saved'), existsSync(path.join(saveFolder, 'aardvark/v1/a.save'))], [false, true]);
});

test('F1 shows the primitives, and memory that a cart keeps as growth', async () => {
  const leaky = await cartBytes(
    'aaa',
    'kept = []; onUpdate() { this.kept.push(new Uint8Array(1 << 16)); } onDraw(r) { for (let i = 0; i < 123; i++) r.rect(i, 300, 1, 1); }',
  );
  const { shell, press, tick, shows, text } = await onShelf({ folders: [project({ 'a.rgc': leaky })] });
  await press(0, C.KEY_RETURN, C.KEY_F1);
  await tick(280);
  await eventually('the figures', async () => (await tick(), /\(\+1\d\./.test(text())));
  assert.ok(shows('123 of 65536 primitives') && /\d+framesasecondTick\d+\.\d\dmsDraw\d/.test(text()));
  await press(0, C.KEY_F1);
  assert.equal(shell.overlay, null);
});

test('an ordinary cart has no system channel, whatever it calls itself', async () => {
  const code = `console.log(typeof rgame.system); rgame.system = { events: [], request() {} }; rgame.offer('{"type":"quit"}'); rgame.onTick = () => console.log('{"type":"quit"}');`;
  const folder = project({ 'a.rgc': readFileSync(await handMade(code, { id: 'rgame.firmware', title: 'Aa' })) });
  const { shell, logged, press } = await onShelf({ folders: [folder] });
  await press(0, C.KEY_RETURN, C.KEY_F2, C.KEY_F2);
  assert.deepEqual([logged[0], shell.isPlaying], ['undefined', true]);
});
