import {
  BlendMode,
  Header,
  MAX_PRIMITIVES,
  modulate,
  Op,
  OpWords,
  packPair,
  type Port,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Section,
} from '../../../console/spec/index.ts';
import { WHITE_WORD } from './color-words.ts';
import type { Pen } from './pen.ts';

const SCREEN_CORNER = packPair(SCREEN_WIDTH, SCREEN_HEIGHT);

/** Appends commands to the console's display list, changing the list's state only when the pen's differs. */
export class DisplayWriter {
  readonly words: Int32Array;
  readonly floats: Float32Array;
  /** The next primitive's z, on top of the pen's. */
  z = 0;
  primitives = 0;
  private at = 0;
  private listZ = 0;
  private listBlend: BlendMode = BlendMode.Normal;
  private listClipId = 0;
  private listClipStart = 0;
  private listClipEnd = 0;

  constructor(
    private readonly port: Port,
    private readonly pen: Pen,
  ) {
    this.words = port.sections[Section.Display];
    this.floats = new Float32Array(this.words.buffer);
  }

  begin(): void {
    this.at = this.primitives = this.listZ = this.listClipId = this.listClipStart = 0;
    this.listBlend = BlendMode.Normal;
    this.listClipEnd = SCREEN_CORNER;
  }

  end(): void {
    this.port.header[Section.Display] = this.at;
    this.port.header[Header.DroppedPrimitives] = Math.max(0, this.primitives - MAX_PRIMITIVES);
  }

  /** Makes room for a primitive and answers its first word, or -1 when the frame is full. */
  reserve(words: number): number {
    if (++this.primitives > MAX_PRIMITIVES) return -1;
    const { pen } = this;
    if (pen.z + this.z !== this.listZ || pen.blend !== this.listBlend || pen.clipId !== this.listClipId)
      this.writeState();
    const { at } = this;
    this.at = at + words;
    return at;
  }

  tinted(color: number): number {
    const { tint } = this.pen;
    return tint === WHITE_WORD ? color : modulate(color, tint);
  }

  /** An unscaled sprite at a whole screen position that is known to touch the clip. */
  blit(source: number, size: number, x: number, y: number, tint: number): void {
    const at = this.reserve(OpWords.Blit);
    if (at < 0) return;
    const { words } = this;
    words[at] = source | Op.Blit;
    words[at + 1] = size;
    words[at + 2] = packPair(x, y);
    words[at + 3] = this.tinted(tint);
  }

  private writeState(): void {
    const { pen, words } = this;
    // A NaN's bits differ between processors, and would change the run's hash.
    const z = pen.z + this.z || 0;
    if (z !== this.listZ) {
      words[this.at] = Op.Z;
      this.floats[this.at + 1] = this.listZ = z;
      this.at += OpWords.Z;
    }
    if (pen.blend !== this.listBlend) words[this.at++] = Op.Blend | ((this.listBlend = pen.blend) << 4);
    this.listClipId = pen.clipId;
    const start = packPair(pen.left, pen.top);
    const end = packPair(pen.right, pen.bottom);
    if (start !== this.listClipStart || end !== this.listClipEnd) {
      words[this.at] = Op.Clip;
      words[this.at + 1] = this.listClipStart = start;
      words[this.at + 2] = this.listClipEnd = end;
      this.at += OpWords.Clip;
    }
  }
}
