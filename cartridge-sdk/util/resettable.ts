type Fields<Names extends readonly string[], Value> = { readonly [Name in Names[number]]: Value };
type Values<Names extends readonly string[], Value> = { [Index in keyof Names]: Value } & unknown[];

/** A value with read-only fields and one way to change: `reset`, which overwrites them all. */
export type ResettableValue<Shape, Args extends unknown[]> = Shape & {
  reset(...args: Args): ResettableValue<Shape, Args>;
  equals(other: unknown): boolean;
};

export type ResettableClass<Shape, Args extends unknown[]> = new (...args: Args) => ResettableValue<Shape, Args>;

/** `Resettable.define('x', 'y')` makes a class of numbers that is set as `reset(5, 6)`. */
function define<const Names extends readonly string[], Value = number>(
  ...names: Names
): ResettableClass<Fields<Names, Value>, Values<Names, Value>>;
/** With `{ keywordInit: true }` last, it is set as `reset({ x: 5, y: 6 })`. */
function define<const Names extends readonly string[], Value = number>(
  ...args: [...names: Names, options: { keywordInit: true }]
): ResettableClass<Fields<Names, Value>, [Fields<Names, Value>]>;
function define(...args: unknown[]): unknown {
  const options = typeof args.at(-1) === 'object' ? (args.pop() as { keywordInit?: boolean }) : {};
  const names = args as string[];
  if (names.length === 0 || new Set([...names, 'reset', 'equals']).size !== names.length + 2) {
    throw new RangeError('Resettable.define needs field names that differ from each other, and from reset and equals');
  }

  class Value {
    readonly #values: unknown[] = names.map(() => 0);

    constructor(...values: unknown[]) {
      this.reset(...values);
      Object.freeze(this);
    }

    static {
      names.forEach((name, index) => {
        const get = function (this: Value): unknown {
          return this.#values[index];
        };
        Object.defineProperty(this.prototype, name, { get, enumerable: true });
      });
    }

    reset(...values: unknown[]): this {
      const byName = options.keywordInit ? Object(values[0]) : null;
      for (let i = 0; i < names.length; i++) {
        if (byName ? !(names[i] in byName) : values.length !== names.length) {
          throw new TypeError(`expected a value for each of ${names.join(', ')}`);
        }
      }
      for (let i = 0; i < names.length; i++) this.#values[i] = byName ? byName[names[i]] : values[i];
      return this;
    }

    equals(other: unknown): boolean {
      return other instanceof Value && this.#values.every((value, i) => value === other.#values[i]);
    }

    toJSON(): object {
      return Object.fromEntries(names.map((name, i) => [name, this.#values[i]]));
    }
  }
  return Value;
}

/** Makes value classes for pooling: mutable only as a whole. */
export const Resettable: { readonly define: typeof define } = { define };
