// Ways to spoil a good input. Each takes dice, so that a case is its number alone.
const NUMBERS = [
  0,
  1,
  -1,
  2,
  7,
  255,
  256,
  2047,
  2048,
  4097,
  65_535,
  65_536,
  1e6,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 32,
  1e15,
  1e308,
  0.5,
  -0.5,
];
const WORDS = [
  0, -1, 1, 0x7fff_ffff, -0x8000_0000, 0x7fc0_0000, 0x7f80_0000, -0x80_0000, 0x7f7f_ffff, 0x3f80_0000, 0xffff, 0x1_0000,
];
const TEXTS = [
  '',
  ' ',
  '..',
  '../../a',
  '/a',
  '__proto__',
  'constructor',
  '\0',
  '\ud800',
  'é'.repeat(300),
  'NaN',
  '-1',
  '1e9',
  'a\nb',
  '#ff00',
];

const times = ({ int }, work) => {
  for (let left = int(0, 3) === 0 ? int(1, 8) : 1; left > 0; left--) work();
};

export function spoilBytes(dice, good) {
  const { int, pick } = dice;
  let bytes = Buffer.from(good);
  times(dice, () => {
    const at = int(0, Math.max(0, bytes.length - 1));
    const kind = int(0, 9);
    if (kind < 4) bytes[at] ^= 1 << int(0, 7);
    else if (kind < 8 && at + 4 <= bytes.length) bytes.writeInt32LE(pick(WORDS), kind < 6 ? at : at & ~3);
    else if (kind === 8) bytes = bytes.subarray(0, at);
    else bytes = Buffer.concat([bytes.subarray(0, at), bytes.subarray(int(0, bytes.length))]);
  });
  return bytes;
}

export function spoilWords(dice, good) {
  const bytes = new Uint8Array(spoilBytes(dice, new Uint8Array(Int32Array.from(good).buffer)));
  return new Int32Array(bytes.buffer, 0, bytes.length >> 2);
}

export function spoilJson(dice, good) {
  const { pick } = dice;
  const root = { value: structuredClone(good) };
  const placesIn = (holder) =>
    Object.keys(holder).flatMap((key) => [
      [holder, key],
      ...(Object(holder[key]) === holder[key] ? placesIn(holder[key]) : []),
    ]);
  times(dice, () => {
    const places = placesIn(root);
    const [[holder, key], [other, otherKey]] = [pick(places), pick(places)];
    const alike = typeof holder[key] === 'number' ? pick(NUMBERS) : typeof holder[key] === 'string' ? pick(TEXTS) : [];
    const borrowed = structuredClone(other[otherKey]);
    holder[key] = pick([
      alike,
      alike,
      alike,
      pick(NUMBERS),
      pick(TEXTS),
      undefined,
      null,
      true,
      {},
      [borrowed, borrowed],
      borrowed,
    ]);
  });
  return root.value ?? null;
}

export function spoilText(dice, good, pieces = []) {
  const { int, pick } = dice;
  const tokens = good.match(/\d+|[a-z]+|[^]/gi);
  times(dice, () => {
    const numeric = tokens.flatMap((token, i) => (/^\d/.test(token) ? i : []));
    if (int(0, 1) === 0 && numeric.length > 0) return void (tokens[pick(numeric)] = String(pick(NUMBERS)));
    const [at, from] = [int(0, tokens.length), int(0, tokens.length)];
    const added = pick([
      [],
      [pick(TEXTS)],
      [pick(tokens)],
      [pick(pieces) ?? ''],
      tokens.slice(from, from + int(1, 40)),
    ]);
    tokens.splice(at, pick([0, 1, 1, int(0, 20)]), ...added);
  });
  return tokens.join('');
}
