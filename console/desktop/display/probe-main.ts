// The throwaway process that tries one way to the GPU, since a driver or a binding may crash beyond JavaScript's reach.
import { InputLatch } from '../../machine/input-latch.ts';
import { messageOf } from '../../machine/errors.ts';
import { Op, packPair } from '../../spec/index.ts';
import { FrameBuilder } from '../../video/frame-builder.ts';
import { Desktop } from '../desktop.ts';
import { loadSdl } from '../sdl.ts';
import { type AdapterRecipe, openGpu } from './dawn.ts';
import { gpuOutput } from './outputs.ts';
import { PROBE_MARK, type ProbeOutcome } from './probe.ts';

const TEST_COLOR = [51, 102, 153, 255];

async function probe(recipe: AdapterRecipe): Promise<ProbeOutcome> {
  const gpu = await openGpu(recipe);
  const isDirect = recipe.path === 'direct';
  const host = isDirect ? new Desktop(loadSdl(), new InputLatch(), { scale: 1 }) : null;
  gpu.device.pushErrorScope('validation');
  const output = gpuOutput(gpu, isDirect, host);
  const list = Int32Array.of(Op.Rect, 0, packPair(1, 1), Buffer.from(TEST_COLOR).readInt32LE());
  const frame = new FrameBuilder([]).build(list, 0, list.length);
  for (let i = 0; i < 2; i++) {
    await output.draw(frame, null);
    output.present();
    // The second frame goes through a resize, as any window's soon will.
    if (host) host.wasResized = true;
  }
  const pixels = await output.capture(frame);
  const error = await gpu.device.popErrorScope();
  gpu.close();
  host?.close();
  if (error) throw new Error(error.message);
  if (!TEST_COLOR.every((value, i) => pixels[i] === value)) throw new Error('it drew the wrong picture');
  return { status: gpu.isEmulated ? 'emulated' : 'hardware', detail: gpu.name };
}

const outcome = await probe(JSON.parse(process.argv[2])).catch((error): ProbeOutcome => ({
  status: 'unavailable',
  detail: messageOf(error).split('\n')[0],
}));
process.stdout.write(`\n${PROBE_MARK}${JSON.stringify(outcome)}\n`, () => process.exit());
