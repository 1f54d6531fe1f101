// A .replay file is an archive like a cart's:
//
//   replay.json     the version, and all of a Replay but the two lists below
//   changes         the input's changes, as little-endian 32-bit words
//   checks          a byte for each tick
//   checksums.json  the SHA-256 of each of those
import * as v from 'valibot';
import {
  Input,
  isPortableName,
  isSaveText,
  MAX_SAVE_BYTES,
  MAX_SEED,
  quotaProblem,
  saveBytes,
} from '../../spec/index.ts';
import { Archive, packArchive } from '../archive.ts';
import { UserError } from '../errors.ts';
import { cartId, wholeNumber } from '../manifest.ts';
import { localeName, rebindings } from '../offer.ts';
import { CHANGE_WORDS, type Replay } from './replay.ts';

export const REPLAY_VERSION = 1;
export const REPLAY_EXTENSION = 'replay';

/** Room for a full quota of saves, with every character escaped. */
const MAX_HEAD_BYTES = 3 * MAX_SAVE_BYTES;
const MAX_TICKS = 2 ** 31 - 1;
/** The words of a snapshot after the pads' are zero. */
const INPUT_WORDS_USED = Input.FirstPad + 4 * Input.PadWords;

const preferences = v.object({ locale: localeName, bindings: rebindings });
const save = v.tuple([v.pipe(v.string(), v.check(isPortableName)), v.pipe(v.string(), v.check(isSaveText))]);

const head = v.object({
  cart: cartId,
  build: v.string(),
  seed: wholeNumber(0, MAX_SEED),
  preferences,
  saves: v.pipe(
    v.array(save),
    v.check((saves) => quotaProblem(saves.map(([, text]) => saveBytes(text))) === null),
  ),
  ticks: wholeNumber(0, MAX_TICKS),
  preferenceChanges: v.array(v.tuple([wholeNumber(1, MAX_TICKS), preferences])),
  lastHash: wholeNumber(-(2 ** 31), 2 ** 31),
  crash: v.optional(v.string()),
});

export function writeReplay({ changes, checks, ...rest }: Replay): Uint8Array {
  return packArchive({
    'replay.json': JSON.stringify({ version: REPLAY_VERSION, ...rest }),
    changes: new Uint8Array(changes.buffer, changes.byteOffset, changes.byteLength),
    checks,
  });
}

/** A UserError's message continues "cannot be opened: …". */
export function readReplay(bytes: Uint8Array, wantedCart: string): Replay {
  const archive = new Archive(bytes, 'replay');
  const json = archive.json('replay.json', MAX_HEAD_BYTES);
  const { version } = Object(json);
  if (version > REPLAY_VERSION) {
    throw new UserError(
      `it needs a newer console (it has version ${Number(version)}; this console reads up to ${REPLAY_VERSION}). Update rgame-console`,
    );
  }
  const { files } = archive.unpack(['replay.json', 'changes', 'checks']);
  const parsed = v.safeParse(head, json, { abortEarly: true });
  if (!parsed.success)
    throw new UserError(`it is not a valid replay (${v.getDotPath(parsed.issues[0]) ?? 'top level'})`);
  const [changeBytes, checks] = ['changes', 'checks'].map((name) => files.get(name) ?? archive.file(name));
  const changes = new Int32Array(changeBytes.buffer, changeBytes.byteOffset, changeBytes.length >> 2);
  const isChange = (value: number, i: number): boolean =>
    i % CHANGE_WORDS === 2 || (value >= 0 && (i % CHANGE_WORDS === 0 || value < INPUT_WORDS_USED));
  const { ticks, cart } = parsed.output;
  if (cart !== wantedCart) throw new UserError(`it was recorded with the cart ${cart}, and this is ${wantedCart}`);
  if (
    changeBytes.length % (CHANGE_WORDS * 4) !== 0 ||
    !changes.every(isChange) ||
    ![ticks, ticks + 1].includes(checks.length)
  )
    throw new UserError('it is not a valid replay (input)');
  return { ...parsed.output, changes, checks };
}
