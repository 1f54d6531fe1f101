import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readCart } from '../../../console/machine/cart-file.ts';
import {
  buildNode,
  headless,
  nodeSource,
  pixelAt,
  project,
  readPng,
  run,
  tempFile,
  tempFolder,
} from '../../support/carts.ts';
import { realGpu } from '../../support/gpu.ts';
import { test } from '../../support/test.ts';

const mover = await buildNode(
  'onUpdate() { this.x++; }\nonDraw(r) { r.rect(0, 0, 1, 1, sdk.Color.ORANGE); r.text("Hi", 0, 20); }',
);
const NO_DISPLAY = { DISPLAY: '', WAYLAND_DISPLAY: '', SDL_VIDEODRIVER: undefined };

test('--screenshot saves the last frame, the same through either renderer', async () => {
  await realGpu();
  const [software, gpu] = [tempFile('a folder/é.png'), tempFile('gpu.png')];
  await headless(mover, 300, ['--screenshot', software]);
  const { stdout } = await headless(mover, 300, ['--screenshot', gpu, '--renderer', 'gpu', '--stats']);
  assert.deepEqual(pixelAt(readPng(software), 300, 0), [255, 165, 0]);
  assert.deepEqual(readPng(gpu).data, readPng(software).data);
  const stats = JSON.parse(stdout);
  assert.deepEqual([stats.renderer, stats.frames, stats.primitives, stats.frameMs > 0], ['readback', 300, 3, true]);
});

test('bad usage and bad files exit with 2 and one plain line', async () => {
  const notACart = tempFile('text.rgc');
  writeFileSync(notACart, 'hello');
  const cases = [
    [[mover, '--headless'], /needs --frames/],
    [[mover, '--frames', '1.5'], /whole number/],
    [[mover, '--renderer', 'metal'], /auto, gpu, software/],
    [[mover, '--locale', '!'], /language such as/],
    [['missing.rgc'], /cannot open missing.rgc: no such file/],
    [[notACart], /damaged, or is not a cart/],
    [[mover, '--headless', '--frames', 1, '--wav', tempFolder()], /cannot write .*it is not a file/],
    [[mover, '--headless', '--frames', 1, '--screenshot', tempFolder()], /cannot write .*it is a folder/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = await run('rgame-console', args);
    assert.match(stderr, message);
    assert.deepEqual([status, stderr.trim().split('\n').length], [2, 1], stderr);
  }
});

test('with no display it says so, and points to --headless', async () => {
  const { status, stderr } = await run('rgame-console', [mover], { env: NO_DISPLAY });
  assert.match(stderr, /no display.*--headless/);
  assert.equal(status, 2);
});

test('a headless run that is interrupted fails, and prints no hash', async () => {
  const running = headless(await buildNode('n = 0; onUpdate() { if (++this.n === 9) console.log("running"); }'), 1e9, [
    '--hash',
  ]);
  await once(running.child.stdout, 'data');
  running.child.kill('SIGTERM');
  const { status, stdout } = await running;
  assert.deepEqual([status, stdout], [2, 'running\n']);
});

test('a blown budget is reported once, and the game goes on', async () => {
  const { status, stderr } = await headless(
    await buildNode('onDraw(r) { for (let i = 0; i < 65540; i++) r.rect(0, 0, 1, 1); }'),
    5,
  );
  assert.deepEqual([status, stderr.match(/4 primitives were dropped/g).length], [0, 1]);
});

test('--renderer gpu with no adapter fails saying why', async () => {
  const env = {
    VK_DRIVER_FILES: '/none',
    VK_ICD_FILENAMES: '/none',
    __EGL_VENDOR_LIBRARY_FILENAMES: '/none',
    XDG_CACHE_HOME: tempFolder(),
  };
  const { status, stderr } = await headless(mover, 1, ['--renderer', 'gpu'], { env });
  assert.match(stderr, /no WebGPU adapter works here \(read back: .*--renderer software/);
  assert.equal(status, 2);
});

test('a cart without a label gets one from its own frames, and one that crashes meanwhile still builds', async () => {
  const labelOf = async (members) => {
    const file = tempFile('a.rgc');
    const { stderr } = await run('rgame-cart', [
      'build',
      project({ 'src/main.ts': nodeSource(members) }),
      '--no-typecheck',
      '-o',
      file,
    ]);
    const { label } = readCart(readFileSync(file));
    return [label && [label.width, label.height, ...label.rgba.subarray(0, 4)], stderr];
  };
  const late =
    'n = 0; onUpdate() { console.log(this.n++); } onDraw(r) { if (this.n > 90 && this.n < 150) r.rect(0, 0, 99, 99, sdk.Color.RED); }';
  assert.deepEqual(await labelOf(late), [[192, 108, 255, 0, 0, 255], '']);
  const [none, warning] = await labelOf('onAdd() { throw new Error("boom"); }');
  assert.match(`${none} ${warning}`, /^null warning: src\/main\.ts:3:\d+: crashes by itself.*boom/);
});

test('build and inspect work in a folder with spaces and accents', async () => {
  const folder = project(
    { 'cart.yml': 'id: demo\ntitle: "Démo \\e[31m"\nversion: 1.10\n' },
    path.join(tempFolder(), 'mön jeu, v2'),
  );
  assert.match((await run('rgame-cart', ['build'], { cwd: folder })).stdout, /^Built demo.rgc/);
  const cart = path.join(folder, 'demo.rgc');
  const { stdout } = await run('rgame-cart', ['inspect', cart]);
  for (const line of [
    /^Démo \\x1b\[31m$/m,
    /version +1\.10$/m,
    /cart file .* of 64 MiB/,
    /unpacked .* of 256 MiB/,
    /video pages +1 of 8/,
    /main\.js /,
  ])
    assert.match(stdout, line);
  assert.equal((await headless(cart, 1)).status, 0);

  const before = readFileSync(cart);
  writeFileSync(path.join(folder, 'src/main.ts'), 'let = ;');
  assert.equal((await run('rgame-cart', ['build'], { cwd: folder })).status, 2);
  assert.deepEqual(readFileSync(cart), before);
});
