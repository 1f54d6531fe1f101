import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { SDK_SOURCE_PREFIX } from '../spec/index.ts';

/** As V8 writes it, and as Firefox and Safari do. */
const FRAME = /^(?:\s+at (?:async )?(?:.*\()?|\S*@)(\w+\.js):(\d+):(\d+)\)?$/gm;
const MAX_PLACES = 4;
const MAX_SOURCE_LENGTH = 300;

/** The author's own places in a stack trace, innermost first. `scripts` has the source map of each script, by its name. */
export function authorPlaces(stack: string, scripts: Readonly<Record<string, string | null>>): string[] {
  const maps = new Map<string, TraceMap | null>();
  const places = Array.from(stack.matchAll(FRAME)).flatMap(([, script, line, column]) => {
    if (!Object.hasOwn(scripts, script)) return [];
    try {
      // One that cannot be read is tried only once.
      if (!maps.has(script)) maps.set(script, null).set(script, new TraceMap(scripts[script] ?? ''));
      const map = maps.get(script) as TraceMap;
      const { source, ...at } = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
      const isAuthors = source !== null && !source.startsWith(SDK_SOURCE_PREFIX);
      return isAuthors
        ? `${decodeURIComponent(source).slice(-MAX_SOURCE_LENGTH)}:${at.line}:${Number(at.column) + 1}`
        : [];
    } catch {
      // The map comes from the cart, and may be anything.
      return `${script}:${line}:${column}`;
    }
  });
  return [...new Set(places)].slice(0, MAX_PLACES);
}
