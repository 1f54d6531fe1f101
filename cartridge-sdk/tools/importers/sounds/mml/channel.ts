// Follows one channel's commands, and notes what they play and when.
import { Wave } from '../../../../../console/spec/index.ts';
import { mmlError, type Token } from './tokens.ts';

/** A moment: so many whole notes, which go by the tempo, and so many milliseconds, which do not. */
export interface Time {
  readonly wholes: number;
  readonly ms: number;
}

/** How the next notes sound, in the notation's own units. */
export interface Tone {
  readonly wave: Wave;
  readonly duty: number;
  readonly envelope: readonly number[];
  readonly vibrato: readonly number[];
  readonly slide: number;
  readonly volume: number;
  readonly pan: number;
  readonly gate: number;
}

export interface PlayedNote {
  readonly token: Token;
  readonly tone: Tone;
  /** 60 is middle C. */
  readonly key: number;
  readonly start: Time;
  end: Time;
  /** Whether it runs into the next, whatever the gate. */
  isSlurred: boolean;
}

type Range = readonly [name: string, least: number, most: number];

const SEMITONES: Readonly<Record<string, number>> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const TIME: readonly [number, number] = [0, 60_000];

const INSTRUMENTS: Readonly<Record<string, readonly [readonly Range[], (values: number[]) => Partial<Tone>]>> = {
  '@pulse': [[['duty', 1, 99]], ([duty]) => ({ wave: Wave.Pulse, duty })],
  '@triangle': [[], () => ({ wave: Wave.Triangle })],
  '@saw': [[], () => ({ wave: Wave.Saw })],
  '@sine': [[], () => ({ wave: Wave.Sine })],
  '@noise': [[], () => ({ wave: Wave.Noise })],
  // prettier-ignore
  '@env': [[['attack', ...TIME], ['decay', ...TIME], ['sustain', 0, 100], ['release', ...TIME]], (envelope) => ({ envelope })],
  // prettier-ignore
  '@vib': [[['cents', 0, 900], ['hertz', 0, 100]], (vibrato) => ({ vibrato })],
  '@slide': [[['semitones', -96, 96]], ([slide]) => ({ slide })],
};

export const INSTRUMENT_COMMANDS: readonly string[] = Object.keys(INSTRUMENTS);

function inRange(token: Token, text: string, [name, least, most]: Range): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= least && value <= most) return value;
  throw mmlError(token, `${name} must be from ${least} to ${most}, not ${text.trim() || 'nothing'}`);
}

export class Channel {
  readonly notes: PlayedNote[] = [];
  readonly tempos: { readonly at: Time; readonly beatsAMinute: number }[] = [];
  now: Time = { wholes: 0, ms: 0 };
  loopStart: Time | null = null;
  // prettier-ignore
  private tone: Tone = {
    wave: Wave.Pulse, duty: 50, envelope: [2, 300, 70, 25], vibrato: [0, 0], slide: 0, volume: 10, pan: 0, gate: 8,
  };
  private octave = 4;
  private transposition = 0;
  private length: Time = { wholes: 1 / 4, ms: 0 };
  /** The note that ends now, if any, and whether an `&` follows it. */
  private last: PlayedNote | null = null;
  private isTied = false;

  constructor(tokens: readonly Token[]) {
    for (const token of tokens) this.follow(token);
  }

  private follow(token: Token): void {
    const { command, argument } = token;
    const number = (...range: Range): number => inRange(token, argument, range);
    if (command in SEMITONES) return this.playNamed(token);
    if (command in INSTRUMENTS) return this.setInstrument(token);
    switch (command) {
      case 'n':
        return this.play(token, number('a note number', 0, 127), this.length);
      case 'r':
        this.last = null;
        return this.wait(this.lengthOf(token, argument));
      case '^':
        return this.wait(this.lengthOf(token, argument));
      case '&':
        return void (this.isTied = true);
      case 'l':
        return void (this.length = this.lengthOf(token, argument));
      case 'o':
        return void (this.octave = number('the octave', 0, 9));
      case '>':
      case '<':
        return void (this.octave += command === '>' ? 1 : -1);
      case 'k':
        return void (this.transposition = number('the transposition', -96, 96));
      case 't':
        return void this.tempos.push({ at: this.now, beatsAMinute: number('the tempo', 10, 1000) });
      case 'v':
        return this.setTone({ volume: number('the volume', 0, 15) });
      case 'p':
        return this.setTone({ pan: number('the pan', -8, 8) });
      case 'q':
        return this.setTone({ gate: number('the gate', 1, 8) });
      case '$':
        return void (this.loopStart = this.now);
      default:
        throw mmlError(token, `'${command}' cannot stand in a macro`);
    }
  }

  private setTone(change: Partial<Tone>): void {
    this.tone = { ...this.tone, ...change };
  }

  private setInstrument(token: Token): void {
    const { command, argument } = token;
    const [ranges, change] = INSTRUMENTS[command];
    const given = argument.trim() === '' ? (command === '@pulse' ? ['25'] : []) : argument.split(',');
    if (given.length !== ranges.length) {
      const form = ranges.length === 0 ? command : `${command}(${ranges.map(([name]) => name).join(', ')})`;
      throw mmlError(token, `write this as ${form}`);
    }
    this.setTone(change(ranges.map((range, i) => inRange(token, given[i], range))));
  }

  private playNamed(token: Token): void {
    const length = token.argument.replace(/^[+#-]*/, '');
    const signs = [...token.argument.slice(0, token.argument.length - length.length)];
    const shift = signs.reduce((sum, sign) => sum + (sign === '-' ? -1 : 1), 0);
    this.play(token, 12 * (this.octave + 1) + SEMITONES[token.command] + shift, this.lengthOf(token, length));
  }

  private play(token: Token, written: number, length: Time): void {
    const key = written + this.transposition;
    if (key < 0 || key > 135)
      throw mmlError(token, `this note is too ${key < 0 ? 'low' : 'high'}. Check the < and > before it`);
    if (this.isTied && this.last) this.last.isSlurred = this.last.key !== key;
    if (!this.isTied || this.last?.key !== key) {
      this.last = { token, tone: this.tone, key, start: this.now, end: this.now, isSlurred: false };
      this.notes.push(this.last);
    }
    this.wait(length);
  }

  private wait({ wholes, ms }: Time): void {
    this.isTied = false;
    this.now = { wholes: this.now.wholes + wholes, ms: this.now.ms + ms };
    if (this.last) this.last.end = this.now;
  }

  private lengthOf(token: Token, text: string): Time {
    if (text.endsWith('ms'))
      return { wholes: 0, ms: inRange(token, text.slice(0, -2), ['a length in ms', 1, TIME[1]]) };
    const digits = text.replace(/\.+$/, '');
    const plain = digits === '' ? this.length : { wholes: 1 / inRange(token, digits, ['a length', 1, 192]), ms: 0 };
    // Each dot adds half of what the one before it did.
    const dotted = 2 - 1 / (1 << Math.min(8, text.length - digits.length));
    return { wholes: plain.wholes * dotted, ms: plain.ms * dotted };
  }
}
