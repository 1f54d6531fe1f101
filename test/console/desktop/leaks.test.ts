import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import v8 from 'node:v8';
import vm from 'node:vm';
import { Controls as C } from '../../../cartridge-sdk/index.ts';
import { buildNode, png, tempFolder } from '../../support/carts.ts';
import { openConsole } from '../../support/console.ts';
import { realGpu } from '../../support/gpu.ts';
import { test } from '../../support/test.ts';

v8.setFlagsFromString('--expose-gc');
const gc = vm.runInNewContext('gc');

test('going in and out of carts 200 times leaves no process, file, timer, memory or texture behind', async () => {
  const gpu = await realGpu();
  const textures = new Set();
  const createTexture = gpu.device.createTexture.bind(gpu.device);
  gpu.device.createTexture = (descriptor) => {
    const texture = createTexture(descriptor);
    const destroy = texture.destroy.bind(texture);
    textures.add(texture);
    return Object.assign(texture, { destroy: () => textures.delete(texture) && destroy() });
  };
  // Small carts, and first on the shelf.
  const folder = tempFolder();
  for (const id of ['a', 'aa']) {
    const files = { 'cart.yml': `id: ${id}\ntitle: ${id}`, 'assets/a.png': png(200, 200, () => [9, 9, 9, 255]) };
    copyFileSync(
      await buildNode("onDraw(r) { r.imageAt(sdk.assets.image('a.png'), 0, 0); }", files),
      path.join(folder, `${id}.rgc`),
    );
  }
  const { machine, shell, press, tick } = await openConsole({ folders: [folder] });
  await machine.screen.open([{ path: 'readback', backend: null }], 'gpu', async () => ({ ...gpu, close() {} }));
  shell.showShelf('shelf');
  await tick(3);

  const played = new Set();
  async function visit(times) {
    for (let i = 0; i < times; i++) {
      // The second on the shelf is the one that was not played last.
      await press(0, C.KEY_RIGHT, C.KEY_RETURN);
      played.add(shell.game.session.cart.manifest.id);
      machine.serve({ type: 'look', carts: [] });
      shell.showShelf('shelf');
      await tick(2);
    }
    await machine.shelf.close();
    await new Promise((resolve) => setTimeout(resolve, 600, gc()));
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return {
      mib: (heapUsed + arrayBuffers) / 2 ** 20,
      carts: execFileSync('ps', ['-Aww', '-o', 'ppid=,args='], { encoding: 'utf8' }).match(
        new RegExp(`^ *${process.pid} .*trace-sigint`, 'gm'),
      ),
      textures: textures.size,
      files: process.platform === 'linux' ? readdirSync('/proc/self/fd').length : 0,
      timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
    };
  }
  const before = await visit(10);
  const after = await visit(200);
  assert.deepEqual({ ...after, mib: 0 }, { ...before, mib: 0, carts: null });
  assert.ok(after.mib - before.mib < 4, `from ${before.mib} to ${after.mib} MiB`);
  assert.deepEqual([[...played].sort(), machine.screen.path], [['a', 'aa'], 'readback']);
});
