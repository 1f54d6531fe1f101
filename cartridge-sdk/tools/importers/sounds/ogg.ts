import { messageOf, UserError } from '../../../../console/machine/errors.ts';
import { checkFormat, type Recording, toSamples } from './recording.ts';

const PAGE_HEADER = 27;
const LAST_PAGE = 4;
const CHUNK_BYTES = 1 << 20;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ ((crc >> 31) & 0x04c1_1db7);
  return crc;
});

export async function readOgg(name: string, bytes: Buffer): Promise<Recording> {
  const { frames, end } = checkPages(name, bytes);
  const first = PAGE_HEADER + bytes[PAGE_HEADER - 1];
  if (bytes.toString('latin1', first, first + 7) !== '\x01vorbis') {
    const codec = /Opus|FLAC|Speex|theora/.exec(bytes.toString('latin1', first, first + 8))?.[0] ?? 'something else';
    throw new UserError(`${name}: holds ${codec}, not Vorbis. Export it as Ogg Vorbis or WAV`);
  }
  const [channelCount, rate] = [bytes[first + 11], bytes.readUInt32LE(first + 12)];
  checkFormat(name, rate, channelCount, frames);

  const channels = Array.from({ length: channelCount }, () => new Int16Array(frames));
  const { OggVorbisDecoder } = await import('@wasm-audio-decoders/ogg-vorbis');
  const decoder = new OggVorbisDecoder();
  let filled = 0;
  try {
    await decoder.ready;
    // In chunks, so that only the 16-bit samples are ever held whole.
    for (let at = 0; at < end + CHUNK_BYTES; at += CHUNK_BYTES) {
      const chunk = new Uint8Array(bytes.subarray(at, Math.min(end, at + CHUNK_BYTES)));
      const { channelData, errors } = await (chunk.length > 0 ? decoder.decode(chunk) : decoder.flush());
      if (errors.length > 0) throw new Error(errors[0].message);
      const count = Math.min(channelData[0]?.length ?? 0, frames - filled);
      if (count > 0)
        channels.forEach((channel, i) => channel.set(toSamples(channelData[i].subarray(0, count)), filled));
      filled += count;
    }
  } catch (error) {
    throw new UserError(`${name}: is a damaged Ogg file (${messageOf(error)}). Export or copy it again`);
  } finally {
    decoder.free();
  }
  return { rate, channels: channels.map((channel) => (filled === frames ? channel : channel.slice(0, filled))) };
}

/** The decoder passes over missing and damaged pages without a word, so they are looked for here. */
function checkPages(name: string, bytes: Buffer): { frames: number; end: number } {
  for (let at = 0, page = 0; at + PAGE_HEADER <= bytes.length; page++) {
    const body = at + PAGE_HEADER + bytes[at + PAGE_HEADER - 1];
    const end = bytes.subarray(at + PAGE_HEADER, body).reduce((sum, length) => sum + length, body);
    if (end > bytes.length) break;
    if (bytes.readUInt32LE(at + 18) !== page || bytes.readInt32LE(at + 22) !== pageCrc(bytes.subarray(at, end)))
      throw new UserError(`${name}: is a damaged Ogg file, at byte ${at}. Export or copy it again`);
    if (bytes[at + 5] & LAST_PAGE) {
      if (bytes.toString('latin1', end, end + 4) === 'OggS')
        throw new UserError(`${name}: is several Ogg files end to end. Export it again as one`);
      return { frames: Number(bytes.readBigUInt64LE(at + 6)), end };
    }
    at = end;
  }
  throw new UserError(`${name}: is cut short. Export or copy it again`);
}

/** Over the page with its own checksum, bytes 22 to 25, as zero. */
function pageCrc(page: Buffer): number {
  let crc = 0;
  for (let i = 0; i < page.length; i++) crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ (i >= 22 && i < 26 ? 0 : page[i])];
  return crc;
}
