import decode from '@audio/decode-wav';
import { messageOf, UserError } from '../../../../console/machine/errors.ts';
import { checkFormat, type Recording, toSamples } from './recording.ts';

/** What a program that writes to a pipe puts for a length that it cannot know. */
const isUnknownLength = (bytes: number): boolean => bytes === 0 || bytes >= 0x7fff_f000;

export function readWav(name: string, bytes: Buffer): Recording {
  const { format, dataBytes } = findChunks(name, bytes);
  const rate = bytes.readUInt32LE(format + 4);
  checkFormat(name, rate, bytes.readUInt16LE(format + 2), (dataBytes / bytes.readUInt32LE(format + 8)) * rate);
  try {
    return { rate, channels: decode(new Uint8Array(bytes)).channelData.map(toSamples) };
  } catch (error) {
    throw new UserError(`${name}: cannot be read (${messageOf(error)}). Export it as 16-bit PCM`);
  }
}

/** The decoder takes a file that is cut short for a shorter sound, so the lengths are checked here. */
function findChunks(name: string, bytes: Buffer): { format: number; dataBytes: number } {
  let format = -1;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [type, size] = [bytes.toString('latin1', at, at + 4), bytes.readUInt32LE(at + 4)];
    at += 8;
    if (type === 'fmt ' && size >= 16) format = at;
    if (type === 'data' && format >= 0 && (isUnknownLength(size) || at + size <= bytes.length))
      return { format, dataBytes: isUnknownLength(size) ? bytes.length - at : size };
    // A chunk of odd length is followed by a spare byte, which the decoder does not expect. This counts it in.
    if (size % 2 === 1 && at + size < bytes.length) bytes.writeUInt32LE(size + 1, at - 4);
    at += size + (size % 2);
  }
  throw new UserError(`${name}: is cut short. Export or copy it again`);
}
