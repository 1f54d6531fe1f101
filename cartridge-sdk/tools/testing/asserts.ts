// The usual assertions, mended in two ways. A cart's arrays and objects are another realm's, and would never equal a
// test's. And text given to `throws` would be taken for a message, so that any error would pass.
import { types } from 'node:util';

type Assertion = (...args: unknown[]) => unknown;

const BUILT_IN_ERRORS: Record<string, ErrorConstructor> = { Error, RangeError, ReferenceError, SyntaxError, TypeError };

/** A copy made of this realm's lists and plain objects. An instance of a class stays itself. */
function adopted(value: unknown, seen: Map<object, unknown> = new Map()): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  const adopt = (inner: unknown): unknown => adopted(inner, seen);
  if (types.isMap(value)) return new Map(Array.from(value, ([key, inner]) => [adopt(key), adopt(inner)]));
  if (types.isSet(value)) return new Set(Array.from(value, adopt));
  if (types.isDate(value)) return new Date(Number(value));
  if (types.isTypedArray(value)) return Reflect.construct(globalThis[value[Symbol.toStringTag]], [value]);
  const prototype = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && (prototype === null || Object.getPrototypeOf(prototype) !== null)) return value;
  const copy = Array.isArray(value) ? Array.from({ length: value.length }) : {};
  seen.set(value, copy);
  return Object.assign(copy, Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, adopt(inner)])));
}

function adoptedError(error: unknown): unknown {
  const isOwn: boolean = Object.prototype.isPrototypeOf.call(Error.prototype, Object(error));
  if (isOwn || !types.isNativeError(error) || !Object.hasOwn(BUILT_IN_ERRORS, error.constructor.name)) return error;
  return Object.assign(new BUILT_IN_ERRORS[error.constructor.name](error.message), error, { stack: error.stack });
}

function comparing(assertion: Assertion): Assertion {
  return (actual, expected, ...rest) => assertion(adopted(actual), adopted(expected), ...rest);
}

function catching(assertion: Assertion): Assertion {
  const pattern = (text: string): RegExp => new RegExp(text.replace(/[^\w\s]/g, '\\$&'));
  return (work, expected, ...rest) => {
    if (typeof work !== 'function') throw new TypeError('throws takes a function');
    const guarded = (): void => {
      try {
        work();
      } catch (error) {
        throw adoptedError(error);
      }
    };
    return assertion(guarded, typeof expected === 'string' ? pattern(expected) : expected, ...rest);
  };
}

/** A copy of node:assert or uvu/assert, with these deep comparisons and its `throws` mended. */
export function mendedAssert<Module extends object>(module: Module, deep: readonly string[]): Module {
  const mended = Object.assign(
    typeof module === 'function' ? (...args: unknown[]) => Reflect.apply(module as Assertion, null, args) : {},
    module,
  );
  for (const name of deep) Reflect.set(mended, name, comparing(Reflect.get(module, name) as Assertion));
  Reflect.set(mended, 'throws', catching(Reflect.get(module, 'throws') as Assertion));
  return mended;
}
