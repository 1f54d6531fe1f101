// A voice command is six words, and takes effect on the first sample of its tick:
//
//   op | voice << 8 | flags, sound, volume:f32, pitch:f32, pan:f32, ramp
//
// Play starts `sound`, an index into the cart's sounds, on the voice, in place of what it was playing. Set gives a
// playing voice the new pitch, and moves it to the new volume and pan over `ramp` samples. Stop fades it out over as
// many. Volume runs from 0 to 1 and pan from -1 to 1; pitch multiplies the playback rate.

export const enum VoiceOp {
  Play = 1,
  Set,
  Stop,
}

export const enum VoiceCommand {
  Sound = 1,
  Volume,
  Pitch,
  Pan,
  Ramp,
  Words,
  OpMask = 0xff,
  VoiceShift = 8,
  VoiceMask = 0xff,
  Loop = 1 << 16,
  /** The player's music volume applies, in place of the effects volume. */
  Music = 1 << 17,
  MaxPerTick = 256,
}

export const MIN_PITCH = 0.125;
export const MAX_PITCH = 8;
