import { isPortableName, PORTABLE_NAME_RULE, quotaProblem, saveBytes } from '../../console/spec/index.ts';
import { consolePort } from './console-port.ts';

/** A game's saved state, as one JSON object. The console keeps it under the cart's id. */
export class SaveFile<State extends object = Record<string, unknown>> {
  /** In lower case, so that `Slot1` and `slot1` are one save on every system. */
  readonly name: string;

  constructor(name: string) {
    this.name = String(name).toLowerCase();
    if (typeof name !== 'string' || !isPortableName(this.name)) {
      throw new RangeError(`'${name}' cannot name a save: use ${PORTABLE_NAME_RULE}`);
    }
  }

  exists(): boolean {
    return consolePort().saves.has(this.name);
  }

  /** A fresh copy of the saved state, or `fallback` when there is none or it is damaged. It never throws. */
  read(): Partial<State>;
  read<Fallback extends State | null>(
    fallback: Fallback,
  ): Fallback extends null ? State | null : Widest<State, Fallback>;
  read(fallback: unknown = {}): unknown {
    const text = consolePort().saves.get(this.name);
    return text === undefined ? fallback : JSON.parse(text);
  }

  /** Replaces the saved state. Throws, changing nothing, when over quota or when JSON would alter a value. */
  write(state: State): this {
    if (!isPlainObject(state)) throw new TypeError(`a save must be a plain object, got ${describe(state)}`);
    checkSurvivesJson(state, 'state', new Set());
    const text = JSON.stringify(state);
    const others = [...consolePort().saves].filter(([name]) => name !== this.name);
    const problem = quotaProblem([...others.map(([, other]) => saveBytes(other)), saveBytes(text)]);
    if (problem !== null) throw new RangeError(`cannot save ${this.name}: ${problem}`);
    consolePort().writeSave(this.name, text);
    return this;
  }

  /** Says nothing when there was no save. */
  delete(): this {
    consolePort().writeSave(this.name, '');
    return this;
  }
}

/** An untyped SaveFile reads as the type of its fallback. */
type Widest<State, Fallback> = string extends keyof State ? Fallback : State;

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype
  );
}

function describe(value: unknown): string {
  if (typeof value === 'object' && value !== null) return `a ${value.constructor?.name}`;
  return typeof value === 'number' || value === undefined || value === null ? String(value) : `a ${typeof value}`;
}

function checkSurvivesJson(value: unknown, place: string, above: Set<unknown>): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  const isList = Array.isArray(value) && Object.keys(value).length <= value.length;
  if (!isList && !isPlainObject(value)) {
    throw new TypeError(
      `cannot save ${place}, which is ${describe(value)}: use numbers, text, booleans, null, lists and plain objects`,
    );
  }
  if (above.has(value)) throw new TypeError(`cannot save ${place}, which contains itself`);
  above.add(value);
  if (isList) for (const [i, item] of value.entries()) checkSurvivesJson(item, `${place}[${i}]`, above);
  else for (const [key, item] of Object.entries(value)) checkSurvivesJson(item, `${place}.${key}`, above);
  above.delete(value);
}
