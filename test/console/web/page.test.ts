// An exported page in Chromium, with real keys, touches and screenshots.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { loadSdl } from '../../../console/desktop/sdl.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { KEYS } from '../../../console/spec/index.ts';
import { SCANCODES } from '../../../console/web/keyboard.ts';
import { exported, serve, visit } from '../../support/browser.ts';
import { buildNode, headless, nodeSource, pixelAt, png, project, readPng, run, tempFile } from '../../support/carts.ts';
import { eventually } from '../../support/display.ts';
import { near } from '../../support/near.ts';
import { hertzOf } from '../../support/sounds.ts';
import { test } from '../../support/test.ts';

const [ORANGE, RED, BLACK, SLATE] = [
  [255, 165, 0],
  [255, 0, 0],
  [0, 0, 0],
  [54, 59, 112],
];

const cart = await buildNode(
  `left = false; ticks = 0;
  onAdd() { console.log('started'); sdk.AudioBus.playMusic('a.mml'); }
  onControl(actions) {
    this.ticks++;
    this.left = actions.axis('move_x') < 0;
    if (actions.pressed('fire')) console.log('fire on', this.system(sdk.Players).get(0).device, 'at', this.ticks, actions.axis('move_y'));
    if (actions.pointer.pressed) console.log('click', actions.pointer.x, actions.pointer.y);
  }
  onDraw(r) {
    r.rect(0, 0, 640, 360, sdk.Color.ORANGE);
    r.image(sdk.assets.image('a.png'), 320, 120, 0.5, 3);
    for (let x = 0; x < 640; x += 2) r.rect(x, 358, 1, 1, sdk.Color.RED);
    if (this.left) r.rect(0, 0, 10, 10, sdk.Color.RED);
  }`,
  { 'assets/a.png': png(16, 16, (x, y) => [x * 16, y * 16, 99, 255]), 'assets/a.mml': '@sine @env(0,0,100,0) a1' },
);
const file = await exported(cart);

for (const renderer of ['software', 'gpu']) {
  test(`from disk, the ${renderer} renderer shows the desktop's picture, takes keys, and has the system menu`, async () => {
    const { page, shows, screenshot, keys } = await visit(file, { query: `?renderer=${renderer}` });
    const reference = tempFile('a.png');
    await headless(cart, 1, ['--screenshot', reference]);
    await shows(0, 0, ORANGE);
    assert.ok((await screenshot()).data.equals(readPng(reference).data));
    await page.keyboard.down('KeyA');
    await shows(0, 0, RED);
    await page.keyboard.up('KeyA');
    await keys('F2');
    await shows(320, 76, SLATE);
    await keys('Escape');
    await shows(0, 0, ORANGE);
    assert.equal(await page.evaluate('rgameConsole.renderer'), renderer);
  });
}

test('an emulated GPU is passed over, and one that is lost hands over to the software renderer', async () => {
  const plain = await visit(file);
  await plain.shows(0, 0, ORANGE);
  assert.equal(await plain.page.evaluate('rgameConsole.renderer'), 'software');
  const before = () => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function () {
      return (globalThis.device = await requestDevice.call(this));
    };
  };
  const { page, shows } = await visit(file, { query: '?renderer=gpu', before });
  await shows(0, 0, ORANGE);
  await page.evaluate('device.destroy()');
  await page.keyboard.down('ArrowLeft');
  await shows(0, 0, RED);
  assert.equal(await page.evaluate('rgameConsole.renderer'), 'software');
});

test("each of the screen's pixels is a whole number of the device's, and the pointer finds its way back", async () => {
  for (const [width, height, deviceScaleFactor, scale] of [
    [1366, 768, 1, 2],
    [1282, 730, 1.5, 3],
    [912, 416, 2.625, 3],
    [390, 844, 3, 1],
  ]) {
    const { page, screenshot, logs } = await visit(file, { viewport: { width, height }, deviceScaleFactor });
    await logs(/started/);
    const image = await eventually('a picture', async () => {
      const shot = await screenshot();
      return pixelAt(shot, shot.width >> 1, (shot.height >> 1) + 50 * scale).join() === ORANGE.join() && shot;
    });
    const [left, top] = [(image.width - 640 * scale) >> 1, (image.height - 360 * scale) >> 1];
    for (let x = -1; x <= 640 * scale; x++) {
      const wanted = x < 0 || x === 640 * scale ? BLACK : Math.floor(x / scale) % 2 ? ORANGE : RED;
      for (const y of [358 * scale, 359 * scale - 1])
        assert.deepEqual(pixelAt(image, left + x, top + y), wanted, `${x} at ${deviceScaleFactor}`);
    }
    await page.mouse.click((left + 500.5 * scale) / deviceScaleFactor, (top + 100.5 * scale) / deviceScaleFactor);
    near((await logs(/click/)).split(' ').slice(1).map(Number), [500, 100], 1);
  }
});

test('on a phone, the pad on the screen works the game with two thumbs, and a tap is a click', async () => {
  const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
  const { page, context, logs, shows } = await visit(file, phone);
  await logs(/started/);
  const middleOf = async (button) => {
    const { x, y, width, height } = await page.locator(`[data-button=${button}]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const session = await context.newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [up, a, menu] = await Promise.all(['DPAD_UP', 'A', 'GUIDE'].map(middleOf));
  await touch('touchStart', [{ ...up, id: 0 }]);
  await touch('touchStart', [
    { ...up, id: 0 },
    { ...a, id: 1 },
  ]);
  await logs(/^fire on 1 at \d+ -1$/);
  await touch('touchEnd', []);
  await page.touchscreen.tap(422.5, 195.5);
  await logs(/^click 320 180$/);
  await page.touchscreen.tap(menu.x, menu.y);
  await shows(1266, 45 + 76 * 3, SLATE);
});

test("the browser's pads keep their slots as others come and go", async () => {
  const before = () => {
    globalThis.pads = [];
    navigator.getGamepads = () => globalThis.pads;
  };
  const { page, logs, logged, shows, keys } = await visit(file, { before });
  const plug = (index, pressed = [], axes = [0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i), value: 0 }));
    return page.evaluate((pad) => void (globalThis.pads[pad.index] = pad), { index, connected: true, buttons, axes });
  };
  await logs(/started/);
  await plug(3, [0]);
  await logs(/fire on 1/);
  await plug(3);
  await keys('KeyQ');
  await plug(0, [0], [-1, 0]);
  await logs(/fire on 2/);
  await shows(0, 0, RED);
  await page.evaluate('pads[3] = null');
  await plug(0);
  await keys('KeyQ');
  logged.length = 0;
  await plug(0, [0]);
  await logs(/fire on 2/);
  await plug(0, [8, 9]);
  await shows(320, 76, SLATE);
});

test('sound starts at the first gesture, in tune and without gaps; a hidden tab pauses; F11 goes to fullscreen', async () => {
  const before = () => {
    globalThis.played = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      globalThis.played.push({ when, samples: [...this.buffer.getChannelData(0)] });
      start.call(this, when);
    };
  };
  const { page, logs, keys, shows } = await visit(file, { before });
  await shows(0, 0, ORANGE);
  assert.equal(await page.evaluate('played.length'), 0);
  await keys('Space');
  await eventually('sound', () => page.evaluate('played.length > 60'));
  const played = await page.evaluate('played.slice(10, 60)');
  const joined = played
    .slice(1)
    .filter(({ when }, i) => Math.round((when - played[i].when) * 48_000) === played[i].samples.length);
  // A busy machine may hold the page up for longer than the queue lasts.
  assert.ok(joined.length >= 40);
  near(played.map(({ samples }) => hertzOf(samples)).sort((a, b) => a - b)[25], 440, 1.5);

  await page.evaluate(
    `Object.defineProperty(document, 'hidden', { value: true, configurable: true }); document.dispatchEvent(new Event('visibilitychange'))`,
  );
  await shows(320, 76, SLATE);
  await keys('F11');
  await eventually('fullscreen', () => page.evaluate('document.fullscreenElement !== null'));
  await logs(/fire/);
});

test('it plays over plain HTTP and in a sandboxed frame on another site, and asks for nothing but itself', async () => {
  const pages = { '/game/': { file } };
  const { port, requests } = await serve(pages);
  const frame = `<iframe src="http://games.test:${port}/game/" sandbox="allow-scripts" width="640" height="360" frameborder="0">`;
  pages['/'] = `<link rel="icon" href="data:,"><body style="margin: 0">${frame}`;
  const { page, shows, logs } = await visit(`http://127.0.0.1:${port}/`);
  await shows(0, 0, ORANGE);
  await page.mouse.click(5, 5);
  await page.keyboard.press('Space');
  await logs(/fire/);
  assert.deepEqual(requests, ['/', '/game/']);
});

test('a title or an author with markup stays text', async () => {
  const title = '</title></script><script>alert(1)</script><!-- {{cart}} $& é';
  const author = '"><img src=x onerror=alert(2)>';
  const config = `id: a\ntitle: ${JSON.stringify(title)}\nauthor: ${JSON.stringify(author)}`;
  const { page, logs } = await visit(
    await exported(project({ 'cart.yml': config, 'src/main.ts': nodeSource('onAdd() { console.log("</script>"); }') })),
  );
  await logs(/^<\/script>$/);
  assert.deepEqual(
    await page.evaluate(`[document.title, document.querySelector('[name=author]').content, document.images.length]`),
    [title, author, 0],
  );
});

test('the player adds under 300 KB, under permissive licences alone; --zip has the page as index.html', async () => {
  const game = builtFile('carts/island.rgc');
  const page = readFileSync(await exported(game));
  assert.ok(gzipSync(page).length - readFileSync(game).length < 300_000);
  const [, notices] = /id="notices">(.*?)<\/script>/s.exec(page.toString());
  assert.ok(/fflate/.test(notices) && /SIL OPEN FONT/i.test(notices) && !/GPL|General Public/.test(notices));
  const archive = tempFile('a.zip');
  await run('rgame-cart', ['export', game, '--zip', '-o', archive]);
  assert.deepEqual(
    Object.entries(unzipSync(readFileSync(archive))).map(([name, bytes]) => [name, page.equals(bytes)]),
    [['index.html', true]],
  );
});

test("every key has SDL's own scancode", () => {
  Object.assign(process.env, { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' });
  const { SCANCODE } = loadSdl().api.keyboard;
  const pairs = {
    KeyZ: 'Z',
    Digit0: '0',
    Backslash: 'BACKSLASH',
    F12: 'F12',
    ArrowUp: 'UP',
    NumpadEnter: 'KP_ENTER',
    IntlBackslash: 'NONUSBACKSLASH',
    MetaRight: 'RGUI',
  };
  for (const [code, name] of Object.entries(pairs)) assert.equal(SCANCODES.get(code), SCANCODE[name], code);
  assert.deepEqual(
    Object.values(KEYS).filter((id) => ![...SCANCODES.values()].includes(id)),
    [],
  );
});
