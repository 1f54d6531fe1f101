// Times a built cart's ticks in a real realm in this process, which leaves out the pipe and the drawing.
import { readFileSync } from 'node:fs';
import v8 from 'node:v8';
import { readCart } from '../../console/machine/cart-file.ts';
import { VmRealm } from '../../console/machine/process/vm-realm.ts';
import { builtFile } from '../../console/package-paths.ts';

export async function bootInProcess(file) {
  const { code, assets, tiles } = readCart(readFileSync(file));
  const realm = new VmRealm({
    bootScript: readFileSync(builtFile('realm-boot.js'), 'utf8'),
    options: { seed: 0, locale: 'en', assets, saves: [], layers: tiles.layers.map(({ bytes }) => bytes.length) },
  });
  tiles.layers.forEach(({ bytes }, i) => realm.layers[i].set(bytes));
  realm.start(VmRealm.compile(code));
  return realm;
}

export function timeTicks(tick, count) {
  for (let i = 0; i < count; i++) tick();
  const start = performance.now();
  for (let i = 0; i < count; i++) tick();
  return (performance.now() - start) / count;
}

/** Bytes a tick, as the median of short runs: a run that a collection interrupts reads low, and the optimiser's own work high. */
export function allocationPerTick(tick) {
  const runs = Array.from({ length: 21 }, () => {
    const before = v8.getHeapStatistics().used_heap_size;
    for (let i = 0; i < 10; i++) tick();
    return (v8.getHeapStatistics().used_heap_size - before) / 10;
  });
  const clean = runs.filter((bytes) => bytes >= 0).sort((a, b) => a - b);
  return clean.length > runs.length / 2 ? clean[clean.length >> 1] : Infinity;
}
