// Decodes a layer's or a chunk's cells. The size is known beforehand, so nothing is unpacked past it.
import { gunzipSync, inflateSync } from 'node:zlib';
import { messageOf, UserError } from '../../../../console/machine/errors.ts';
import { TileFlip } from '../../../../console/spec/index.ts';
import type { TiledLayer } from './schema.ts';
import { unpackZstd } from './zstd.ts';

/** The four bits above a gid are its flips, and a turn that only hexagonal maps use. */
export const GID_MASK = 0x0fff_ffff;

export function flipsOf(flaggedGid: number): number {
  return (
    (flaggedGid & 0x8000_0000 ? TileFlip.X : 0) |
    (flaggedGid & 0x4000_0000 ? TileFlip.Y : 0) |
    (flaggedGid & 0x2000_0000 ? TileFlip.Diagonal : 0)
  );
}

/** Answers `count` gids with their flags. */
export function decodeCells(data: unknown, layer: TiledLayer, count: number, place: string): Uint32Array {
  try {
    const gids = decode(data, layer, count);
    if (gids.length !== count) throw new Error(`it has ${gids.length} cells where ${count} belong`);
    return gids;
  } catch (error) {
    const isTooLong = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    const cause = isTooLong ? tooLong(count).message : messageOf(error);
    throw new UserError(`${place} is damaged (${cause}). Save the map again`);
  }
}

function decode(data: unknown, { encoding, compression }: TiledLayer, count: number): Uint32Array {
  if (Array.isArray(data)) return fromList(data);
  if (typeof data !== 'string') throw new Error('it has no data');
  if (encoding === 'csv') return fromCsv(data, count);
  if (/[^\w+/=\s]/.test(data)) throw new Error('it is not base64');
  const bytes = unpack(Buffer.from(data, 'base64'), compression, count);
  if (bytes.length % 4 !== 0) throw new Error('it ends in the middle of a cell');
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

function fromList(list: readonly unknown[]): Uint32Array {
  const wrong = list.findIndex((gid) => typeof gid !== 'number' || gid >>> 0 !== gid);
  if (wrong >= 0) throw notAGid(list[wrong], wrong);
  return new Uint32Array(list as number[]);
}

function fromCsv(csv: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  const end = csv.trimEnd().length;
  let filled = 0;
  for (let at = 0; at < end; filled++) {
    const comma = csv.indexOf(',', at);
    const field = csv.slice(at, comma < 0 ? end : comma).trim();
    if (filled === count) throw tooLong(count);
    gids[filled] = Number(field);
    if (field === '' || gids[filled] !== Number(field)) throw notAGid(field, filled);
    at = comma < 0 ? end : comma + 1;
  }
  return gids.subarray(0, filled);
}

function unpack(bytes: Buffer, compression: TiledLayer['compression'], count: number): Uint8Array {
  const limit = { maxOutputLength: Math.max(1, count * 4) };
  if (compression === 'zlib') return inflateSync(bytes, limit);
  if (compression === 'gzip') return gunzipSync(bytes, limit);
  const unpacked = compression === 'zstd' ? unpackZstd(bytes, count * 4) : bytes;
  if (unpacked === null) throw tooLong(count);
  return unpacked;
}

function tooLong(count: number): Error {
  return new Error(`it has more than its ${count} cells`);
}

function notAGid(value: unknown, index: number): Error {
  return new Error(
    `cell ${index} is '${(typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 20)}', which is no tile id`,
  );
}
