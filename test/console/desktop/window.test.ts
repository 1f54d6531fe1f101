// The built command in a real window, with real key presses.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GPU_PACKAGE, ownPrefixes, locateNative, SDL_PACKAGE } from '../../../console/desktop/setup/native-packages.ts';
import { buildNode, project, run, tempFolder } from '../../support/carts.ts';
import { DISPLAY_HEIGHT, DISPLAY_WIDTH, eventually, hasXvfb, startDisplay } from '../../support/display.ts';
import { cartProcessOf, isRunning } from '../../support/processes.ts';
import { afterEach, skipOutsideCi, test } from '../../support/test.ts';

const [ORANGE, RED, GREEN, BLUE, BLACK] = [
  [255, 165, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
];

const [AMBER, SLATE] = [
  [255, 194, 75],
  [54, 59, 112],
];

const cart = await buildNode(`
  left = false; taps = 0; devices = new sdk.Devices(); click = null;
  onControl(actions) {
    this.left = actions.axis('move_x') < 0;
    if (actions.pressed('fire')) this.taps++;
    if (this.devices.isDown(0, sdk.Controls.POINTER_RIGHT)) this.click = [actions.pointer.x, actions.pointer.y];
  }
  onDraw(r) {
    r.rect(0, 0, 640, 360, sdk.Color.ORANGE);
    if (this.left) r.rect(0, 0, 10, 10, sdk.Color.RED);
    r.rect(20, 0, this.taps, 10, sdk.Color.GREEN);
    if (this.click) r.rect(...this.click, 1, 1, sdk.Color.BLUE);
  }`);

let display = null;
const started = [];
afterEach(() => Promise.all(started.splice(0).map((running) => running.child.kill() && running)));

async function launch(args, env = {}) {
  if (!hasXvfb()) skipOutsideCi('Xvfb, xdotool, xwininfo or openbox is missing');
  display ??= await startDisplay();
  display.xdotool('mousemove', 0, 0);
  const running = run('rgame-console', args, { env: { ...display.env, ...env } });
  started.push(running);
  return { running };
}

async function open(args = [], file = cart, title = 'Test') {
  const { running } = await launch([file, '--scale', 1, '--stats', ...args]);
  const window = await display.window(title);
  const shows = (x, y, color) =>
    eventually(`${color} at ${x}, ${y}`, () => isDeepStrictEqual(window.pixels()(x, y), color));
  return { running, window, shows };
}

for (const [renderer, used] of [
  ['software', 'software'],
  ['gpu', /readback|direct/],
]) {
  test(`keys move the game's pixels through the ${renderer} renderer, and closing the window ends it`, async () => {
    const { running, shows } = await open(['--renderer', renderer]);
    await shows(639, 359, ORANGE);
    display.xdotool('keydown', 'Left');
    await shows(9, 9, RED);
    display.xdotool('keyup', 'Left', 'key', '--delay', 0, 'space');
    await shows(9, 9, ORANGE);
    await shows(20, 0, GREEN);
    await shows(21, 0, ORANGE);
    const pid = await cartProcessOf(running.child);
    display.xdotool('key', 'alt+F4');
    const { status, stdout } = await running;
    assert.deepEqual([status, isRunning(pid)], [0, false]);
    assert.match(JSON.parse(stdout).renderer, new RegExp(used));
  });
}

test('a resized window scales by a whole number, and the pointer maps back to the screen', async () => {
  const { window, shows } = await open();
  await shows(0, 0, ORANGE);
  display.xdotool('windowmove', window.id, 0, 0, 'windowsize', window.id, 1340, 800);
  await shows(30 + 1279, 40 + 719, ORANGE);
  const at = window.pixels();
  assert.deepEqual(
    [at(30, 40), at(29, 40), at(30, 39), at(30 + 1280, 400), at(400, 40 + 720)],
    [ORANGE, BLACK, BLACK, BLACK, BLACK],
  );
  const { x, y } = window.geometry();
  display.xdotool(
    'mousemove',
    x + 30 + 201,
    y + 40 + 101,
    'click',
    3,
    'sleep',
    0.2,
    'mousemove',
    x + 30 + 900,
    y + 500,
  );
  await shows(30 + 200, 40 + 100, BLUE);
});

test('F11 goes to fullscreen and back', async () => {
  const { window, shows } = await open();
  await shows(0, 0, ORANGE);
  display.xdotool('key', 'F11');
  await eventually('fullscreen', () => window.geometry().height === DISPLAY_HEIGHT);
  await shows((DISPLAY_WIDTH - 1280) / 2, (DISPLAY_HEIGHT - 720) / 2, ORANGE);
  await shows(30, 30, BLACK);
  display.xdotool('key', 'F11');
  await eventually('the window', () => window.geometry().height === 360);
});

test('losing the focus releases held keys', async () => {
  const { window, shows } = await open();
  await shows(9, 9, ORANGE);
  display.xdotool('windowmove', window.id, 0, 0, 'keydown', 'Left');
  await shows(9, 9, RED);
  await open([], await buildNode('', { 'cart.yml': 'id: other\ntitle: Other' }), 'Other');
  await shows(9, 9, ORANGE);
  display.xdotool('keyup', 'Left');
});

test('a crash exits with 1 once its screen is closed, or at once under --frames; Ctrl-C exits with 0', async () => {
  const crashing = await buildNode('n = 0; onUpdate() { if (++this.n > 5) throw new Error("boom"); }');
  assert.equal((await (await launch([crashing, '--frames', 60])).running).status, 1);
  const crashed = await open([], crashing);
  await crashed.shows(320, 262, SLATE);
  display.xdotool('key', 'Up', 'Return');
  assert.equal((await crashed.running).status, 1);
  const { running, shows } = await open();
  await shows(0, 0, ORANGE);
  running.child.kill('SIGINT');
  assert.equal((await running).status, 0);
});

test('closing the window, Ctrl-C and SIGTERM each store the last write first', async () => {
  // So large a save is always waiting its turn.
  const saving = await buildNode(`n = 0; file = new sdk.SaveFile('a');
    onUpdate() { this.file.write({ n: ++this.n, padding: 'x'.repeat(200_000) }); console.log(this.n); }
    onDraw(r) { if (this.n > 30) r.rect(0, 0, 9, 9, sdk.Color.RED); }`);
  for (const end of ['close', 'SIGINT', 'SIGTERM']) {
    const saveDir = tempFolder();
    const { running, shows } = await open(['--save-dir', saveDir], saving);
    await shows(0, 0, RED);
    if (end === 'close') display.xdotool('key', 'alt+F4');
    else running.child.kill(end);
    const { status, stdout } = await running;
    const { n } = JSON.parse(readFileSync(path.join(saveDir, 'test/v1/a.save')));
    assert.deepEqual([status, String(n)], [0, stdout.match(/^\d+$/gm).at(-1)], end);
  }
});

test('the window answers while a cart hangs, and while it floods the log, the saves and the voices', async () => {
  const flooding = await buildNode(
    `file = new sdk.SaveFile('a'); n = 0;
    onUpdate() {
      for (let i = 0; i < 3000; i++) { console.log('flood'); this.file.write({ n: ++this.n }); sdk.AudioBus.playSound('a.mml'); }
    }
    onDraw(r) { r.rect(0, 0, 9, 9, sdk.Color.RED); }`,
    { 'assets/a.mml': '@coin' },
  );
  const hanging = await buildNode(`onControl(actions) { if (actions.pressed('fire')) for (;;); }
    onDraw(r) { r.rect(0, 0, 9, 9, sdk.Color.RED); }`);
  for (const file of [flooding, hanging]) {
    const { running, window, shows } = await open(['--save-dir', tempFolder()], file);
    await shows(0, 0, RED);
    display.xdotool('key', '--delay', 400, 'space', 'F11');
    await eventually('fullscreen', () => window.geometry().height === DISPLAY_HEIGHT);
    display.xdotool('key', 'F11');
    await eventually('the window', () => window.geometry().height === 360);
    display.xdotool('key', 'alt+F4');
    assert.ok([0, 1].includes((await running).status));
  }
});

test('from the shelf into a game, the system menu, the shelf, another game, and out', async () => {
  const home = { XDG_CONFIG_HOME: tempFolder(), XDG_DATA_HOME: tempFolder() };
  const { running } = await launch(['--scale', 1], home);
  const window = await display.window('rgame-console');
  const shows = (what, x, y, color) => eventually(what, () => isDeepStrictEqual(window.pixels()(x, y), color));
  const keys = (...names) => display.xdotool('key', '--delay', 120, ...names);
  await shows('the first cart in focus', 19, 100, AMBER);
  // The shelf shows through the boot animation's last frames, where a press only skips it.
  keys('Shift_L', 'Return');
  await display.window('Asteroids');
  const count = (color, left, top, width, height) => {
    const at = window.pixels();
    return Array.from({ length: width * height }, (_, i) => at(left + (i % width), top + Math.floor(i / width))).filter(
      (pixel) => isDeepStrictEqual(pixel, color),
    ).length;
  };
  await eventually('the logo', () => count([255, 200, 87], 170, 40, 300, 70) > 2000);
  display.xdotool('key', 'Return');
  await eventually('the ships in hand', () => count([232, 238, 255], 550, 8, 85, 32) > 100);
  display.xdotool('keydown', 'space');
  await eventually('a shot', () => count([92, 225, 242], 315, 0, 10, 100) > 0);
  display.xdotool('keyup', 'space');
  const first = await cartProcessOf(running.child);

  keys('F2');
  await shows('the system menu', 320, 76, SLATE);
  keys('Up', 'Up', 'Return');
  await shows('the shelf', 19, 100, AMBER);
  assert.equal(isRunning(first), false);
  keys('Right', 'Return');
  await eventually(
    'another game',
    () => !['Asteroids', 'rgame-console'].includes(display.xdotool('getwindowname', window.id)),
  );
  const second = await cartProcessOf(running.child);
  keys('F2');
  await shows('the system menu', 320, 76, SLATE);
  keys('Up', 'Return');
  assert.deepEqual([(await running).status, isRunning(second)], [0, false]);
  assert.equal(
    JSON.parse(readFileSync(path.join(home.XDG_CONFIG_HOME, 'rgame-console/settings.json'))).recent.length,
    2,
  );
});

test('a GPU binding that crashes natively is tried once, remembered, and passed over', async () => {
  const home = tempFolder();
  const tries = path.join(home, 'tries');
  const copyOf = (native) => path.join(home, path.basename(ownPrefixes(native)[0]), 'node_modules', native.name);
  project(
    {
      [GPU_PACKAGE.binary]: '',
      'index.js': `require('fs').appendFileSync(${JSON.stringify(tries)}, 'x'); process.kill(process.pid, 'SIGKILL');`,
    },
    copyOf(GPU_PACKAGE),
  );
  const env = {
    RGAME_NATIVE_DIR: home,
    XDG_CACHE_HOME: tempFolder(),
    NODE_PATH: path.join(locateNative(SDL_PACKAGE), '../..'),
  };
  for (const renderer of ['auto', 'auto', 'gpu']) {
    const { status, stdout, stderr } = await (
      await launch([cart, '--frames', 3, '--stats', '--renderer', renderer], env)
    ).running;
    assert.equal(status, 0, stderr);
    assert.match(JSON.parse(stdout).renderer, renderer === 'gpu' ? /readback/ : /readback|software/);
  }
  assert.equal(readFileSync(tries, 'utf8'), 'x');
});
