import { BadOutput } from '../machine/errors.ts';
import { MAX_PITCH, MIN_PITCH, VoiceCommand, VoiceOp, VOICES } from '../spec/index.ts';

const bits = new Int32Array(VoiceCommand.Words);

/** The command that `readCommand` was last given, as floats. */
export const commandFloats: Float32Array = new Float32Array(bits.buffer);

export function readCommand(list: Int32Array, at: number): void {
  for (let i = 0; i < VoiceCommand.Words; i++) bits[i] = list[at + i];
}

/** Throws BadOutput unless `list`, from `start` up to `end`, is commands that a mixer can follow. */
export function checkVoiceCommands(list: Int32Array, start: number, end: number, soundCount: number): void {
  for (let at = start; at < end; at += VoiceCommand.Words) {
    const op = list[at] & VoiceCommand.OpMask;
    if (at + VoiceCommand.Words > end || op < VoiceOp.Play || op > VoiceOp.Stop) {
      throw new BadOutput('it put out an unknown or unfinished voice command');
    }
    if (op === VoiceOp.Play && list[at + VoiceCommand.Sound] >>> 0 >= soundCount) {
      throw new BadOutput('it played a sound that it does not have');
    }
    readCommand(list, at);
    const isInRange =
      op === VoiceOp.Stop ||
      (commandFloats[VoiceCommand.Volume] >= 0 &&
        commandFloats[VoiceCommand.Volume] <= 1 &&
        commandFloats[VoiceCommand.Pitch] >= MIN_PITCH &&
        commandFloats[VoiceCommand.Pitch] <= MAX_PITCH &&
        Math.abs(commandFloats[VoiceCommand.Pan]) <= 1);
    const voice = (list[at] >> VoiceCommand.VoiceShift) & VoiceCommand.VoiceMask;
    if (!isInRange || voice >= VOICES || list[at + VoiceCommand.Ramp] < 0) {
      throw new BadOutput('it put out a voice command that is out of range');
    }
  }
}
