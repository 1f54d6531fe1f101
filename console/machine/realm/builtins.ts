// A cart gets the built-ins of ECMAScript 2023, less those that show the clock, the locale or the garbage collector.
// This lists what stays, so that whatever a later engine adds is absent too.
import { TYPED_ARRAY } from './replace.ts';

const TYPED_ARRAYS = `Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array`;
const ERROR_KINDS = 'AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError';
const GLOBAL_VALUES = `globalThis Infinity NaN undefined eval isFinite isNaN parseFloat parseInt decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape unescape`;
const ON_EVERYTHING = 'constructor length name prototype toString toLocaleString valueOf';
const ON_LISTS = `at copyWithin entries every fill filter find findIndex findLast findLastIndex forEach includes indexOf
  join keys lastIndexOf map reduce reduceRight reverse slice some sort toReversed toSorted values with`;
const DATE_PARTS = 'FullYear Month Date Hours Minutes Seconds Milliseconds';
const VIEW_TYPES = 'Int8 Uint8 Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64';

const words = (text: string): string[] => text.split(/\s+/);
const prefixed = (prefixes: string, names: string): string =>
  words(prefixes)
    .flatMap((prefix) => words(names).map((name) => prefix + name))
    .join(' ');

/** For each global, the members of it and of its prototype. */
const MEMBERS: Record<string, string> = {
  ...Object.fromEntries(words(TYPED_ARRAYS).map((name) => [name, 'BYTES_PER_ELEMENT'])),
  ...Object.fromEntries(words(ERROR_KINDS).map((name) => [name, 'message'])),
  Array: `${ON_LISTS} from isArray of concat flat flatMap pop push shift splice toSpliced unshift`,
  ArrayBuffer: 'isView byteLength slice',
  BigInt: 'asIntN asUintN',
  Boolean: '',
  DataView: `buffer byteLength byteOffset ${prefixed('get set', VIEW_TYPES)}`,
  Date: `now parse UTC getDay getUTCDay getTime setTime getTimezoneOffset toDateString toTimeString toISOString toJSON
    toUTCString toLocaleDateString toLocaleTimeString ${prefixed('get set getUTC setUTC', DATE_PARTS)}`,
  Error: 'message captureStackTrace stackTraceLimit',
  Function: 'apply bind call arguments caller',
  JSON: 'parse stringify',
  Map: 'clear delete entries forEach get has keys set size values',
  Math: `E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp
    expm1 floor fround hypot imul log log10 log1p log2 max min pow random round sign sin sinh sqrt tan tanh trunc`,
  Number: `EPSILON MAX_SAFE_INTEGER MAX_VALUE MIN_SAFE_INTEGER MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY isFinite
    isInteger isNaN isSafeInteger parseFloat parseInt toExponential toFixed toPrecision`,
  Object: `assign create defineProperties defineProperty entries freeze fromEntries getOwnPropertyDescriptor
    getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols getPrototypeOf hasOwn is isExtensible isFrozen
    isSealed keys preventExtensions seal setPrototypeOf values hasOwnProperty isPrototypeOf propertyIsEnumerable
    __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__`,
  Promise: 'all allSettled any race reject resolve catch finally then',
  Proxy: 'revocable',
  Reflect: `apply construct defineProperty deleteProperty get getOwnPropertyDescriptor getPrototypeOf has isExtensible
    ownKeys preventExtensions set setPrototypeOf`,
  RegExp: `exec test dotAll flags global hasIndices ignoreCase multiline source sticky unicode unicodeSets
    $1 $2 $3 $4 $5 $6 $7 $8 $9`,
  Set: 'add clear delete entries forEach has keys size values',
  String: `fromCharCode fromCodePoint raw at charAt charCodeAt codePointAt concat endsWith includes indexOf lastIndexOf
    localeCompare match matchAll normalize padEnd padStart repeat replace replaceAll search slice split startsWith
    substr substring toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase trim trimEnd trimLeft trimRight
    trimStart`,
  Symbol: `for keyFor description asyncIterator hasInstance isConcatSpreadable iterator match matchAll replace search
    species split toPrimitive toStringTag unscopables`,
  WeakMap: 'delete get has set',
  WeakSet: 'add delete has',
};

function keepOnly(target: object | undefined, names: string): void {
  const kept = new Set(words(names));
  for (const name of Object.getOwnPropertyNames(target ?? {})) {
    if (!kept.has(name)) Reflect.deleteProperty(target ?? {}, name);
  }
}

function trim(builtin: { prototype?: object }, members: string): void {
  keepOnly(builtin, `${ON_EVERYTHING} ${members}`);
  keepOnly(builtin.prototype, `${ON_EVERYTHING} ${members}`);
}

/**
 * V8 gives an object whose members were deleted a slow form. A prototype gets the fast one back when something that
 * inherits from it is used, which a string or a number does not count as: without this, their methods are never inlined.
 */
export function speedUpPrototypes(): void {
  for (const name of Object.keys(MEMBERS)) {
    for (const key in Object.create(Reflect.get(globalThis, name).prototype ?? null)) void key;
  }
}

export function trimBuiltins(): void {
  for (const [name, members] of Object.entries(MEMBERS)) trim(Reflect.get(globalThis, name), members);
  trim(TYPED_ARRAY, `${ON_LISTS} from of buffer byteLength byteOffset set subarray`);
  const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  keepOnly(iteratorPrototype, '');
  // Newer engines have these two for good, so older ones get them as well.
  for (const name of ['dispose', 'asyncDispose']) {
    if (!(name in Symbol)) Object.defineProperty(Symbol, name, { value: Symbol(`Symbol.${name}`) });
  }
  keepOnly(globalThis, `${GLOBAL_VALUES} ${Object.keys(MEMBERS).join(' ')}`);
}
