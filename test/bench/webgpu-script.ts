// A program: prints the time from asking the cart's process for a tick until the frame's GPU commands are ready, with
// nothing overlapped. It is bundled as the console is, since that changes how fast the host's code runs.
import { readFileSync } from 'node:fs';
import { readCart } from '../../console/machine/cart-file.ts';
import { CartSession, idleInput } from '../../console/machine/cart-session.ts';
import { IsolatedCart } from '../../console/machine/process/isolated-cart.ts';
import { MemorySaves } from '../../console/machine/save-ledger.ts';
import { GpuRenderer } from '../../console/video/webgpu/gpu-renderer.ts';
import { anyGpu } from '../support/any-gpu.ts';

async function scriptTime(file, frames) {
  const gpu = await anyGpu();
  if (!gpu) throw new Error('there is no WebGPU adapter');
  const renderer = new GpuRenderer(gpu.device);
  const options = { seed: 0, input: idleInput('en'), saves: new MemorySaves(), onLog() {}, onOverBudget() {} };
  const session = new CartSession(new IsolatedCart(), readCart(readFileSync(file)), options).start();
  await session.settled();
  let total = 0;
  for (let frame = -frames; frame < frames; frame++) {
    const start = performance.now();
    session.run(1);
    await session.settled();
    // Never submitted, so that an emulated GPU leaves the processor alone.
    renderer.draw(session.frame).finish();
    if (frame >= 0) total += performance.now() - start;
    await gpu.device.queue.onSubmittedWorkDone();
  }
  await session.stop();
  gpu.close();
  return total / frames;
}

void scriptTime(process.argv[2], 200).then(console.log);
