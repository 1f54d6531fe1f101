// Draws stored ticks again, and encodes them. This runs off the main thread.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { SCREEN_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND } from '../../spec/index.ts';
import { FrameBuilder } from '../../video/frame-builder.ts';
import type { Page } from '../../video/pages.ts';
import { SoftwareRenderer } from '../../video/software/software-renderer.ts';
import { TileMemory, type TileState } from '../../video/tile-memory.ts';
import type { PastTick } from './history.ts';

export interface Clip {
  readonly pages: readonly Page[];
  /** As they were after the last tick. */
  readonly tiles: TileState;
  readonly ticks: readonly PastTick[];
}

/** The palette entry that leaves a pixel as the frame before had it. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** Each picture, with the tick that it belongs to. The next one overwrites it. */
export function* picturesOf({ pages, tiles, ticks }: Clip): Generator<[rgba: Uint8Array, tick: number]> {
  const memory = new TileMemory(tiles);
  const builder = new FrameBuilder(pages, memory);
  const renderer = new SoftwareRenderer();
  // Undoing a tick leaves the writes that redo it.
  for (const { undo } of ticks.toReversed()) memory.exchange(undo, 0, undo.length);
  for (const [tick, { undo, list }] of ticks.entries()) {
    memory.exchange(undo, 0, undo.length);
    if (list) yield [renderer.draw(builder.build(list, 0, list.length)), tick];
  }
}

export function encodeGif(clip: Clip): Uint8Array {
  const gif = GIFEncoder();
  const shown = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  const changed = new Int32Array(shown.length);
  const places = new Int32Array(shown.length);
  const indices = new Uint8Array(shown.length);
  const hundredths = (tick: number): number => Math.round((tick * 100) / TICKS_PER_SECOND);
  for (const [rgba, tick] of picturesOf(clip)) {
    // Only the pixels that changed are given colours, which is quicker, smaller and truer.
    const pixels = new Int32Array(rgba.buffer);
    let count = 0;
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] === shown[i] && i > 0) continue;
      places[count] = i;
      changed[count++] = shown[i] = pixels[i];
    }
    const { palette, chosen } = chooseColors(changed.slice(0, count));
    indices.fill(UNCHANGED);
    for (let i = 0; i < count; i++) indices[places[i]] = chosen[i];
    const next = clip.ticks.findIndex(({ list }, later) => later > tick && list !== null);
    gif.writeFrame(indices, SCREEN_WIDTH, SCREEN_HEIGHT, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, i) => palette[i] ?? [0, 0, 0]),
      delay: 10 * Math.max(2, hundredths(next < 0 ? clip.ticks.length : next) - hundredths(tick)),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }
  gif.finish();
  return gif.bytes();
}

/** Pixel art mostly has few enough colours to keep them all exactly. */
function chooseColors(pixels: Int32Array): { palette: number[][]; chosen: Uint8Array } {
  const entries = new Map<number, number>();
  const chosen = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length && entries.size <= UNCHANGED; i++) {
    if (!entries.has(pixels[i])) entries.set(pixels[i], entries.size);
    chosen[i] = entries.get(pixels[i]) ?? 0;
  }
  if (entries.size <= UNCHANGED) {
    return {
      palette: Array.from(entries.keys(), (color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255]),
      chosen,
    };
  }
  const palette = quantize(new Uint8Array(pixels.buffer), UNCHANGED);
  return { palette, chosen: applyPalette(new Uint8Array(pixels.buffer), palette) };
}
