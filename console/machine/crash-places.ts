import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { SDK_SOURCE_PREFIX } from '../spec/index.ts';

const CART_FRAME = /^\s+at (?:.*\()?main\.js:(\d+):(\d+)\)?$/gm;
const MAX_PLACES = 4;

/** The author's own places in a stack trace, innermost first. */
export function authorPlaces(stack: string, sourceMap: string | null): string[] {
  const frames = Array.from(stack.matchAll(CART_FRAME), ([, line, column]) => ({
    line: Number(line),
    column: Number(column) - 1,
  }));
  const places = mapFrames(frames, sourceMap) ?? frames.map(({ line, column }) => `main.js:${line}:${column + 1}`);
  return [...new Set(places)].slice(0, MAX_PLACES);
}

function mapFrames(frames: { line: number; column: number }[], sourceMap: string | null): string[] | null {
  if (sourceMap === null) return null;
  try {
    const map = new TraceMap(sourceMap);
    return frames
      .map((frame) => originalPositionFor(map, frame))
      .flatMap(({ source, line, column }) =>
        source === null || source.startsWith(SDK_SOURCE_PREFIX)
          ? []
          : `${decodeURIComponent(source)}:${line}:${column + 1}`,
      );
  } catch {
    // The map comes from the cart, and may be anything.
    return null;
  }
}
