const MAX_DEPTH = 3;
const MAX_ITEMS = 100;

/** A value as `console.log` shows it. Every engine's own way differs, and the log is part of a run's hash. */
export function describe(value: unknown, depth: number = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[function ${value.name}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value);

  const kind: string = value.constructor?.name ?? 'Object';
  if (depth >= MAX_DEPTH) return `[${kind}]`;
  const label = kind === 'Object' || kind === 'Array' ? '' : `${kind} `;
  const inner = (item: unknown): string => describe(item, depth + 1);
  if (value instanceof Map) return `${label}{${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    return `${label}[${list(value as Iterable<unknown>, inner)}]`;
  }
  return `${label}{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function list<T>(items: Iterable<T>, show: (item: T) => string): string {
  const shown = [];
  for (const item of items) {
    if (shown.push(shown.length < MAX_ITEMS ? show(item) : '…') > MAX_ITEMS) break;
  }
  return shown.length === 0 ? '' : ` ${shown.join(', ')} `;
}
