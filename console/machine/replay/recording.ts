import { Input, type Preferences, Section } from '../../spec/index.ts';
import type { TickOutput } from '../tick-output.ts';
import { type Beginning, CHANGE_WORDS, type Replay } from './replay.ts';

/** Notes a run down as it happens. It is always on, since a crash comes without warning. */
export class Recording {
  private ticks = 0;
  private readonly snapshot = new Int32Array(Input.Words);
  private changes = new Int32Array(1024 * CHANGE_WORDS);
  private changesEnd = 0;
  private lastChangeTick = 0;
  private readonly preferenceChanges: [tick: number, preferences: Preferences][] = [];
  private preferences: Preferences;
  private checks = new Uint8Array(4096);
  private checksEnd = 0;
  private readonly runningHash = new Int32Array(1);

  constructor(readonly beginning: Beginning) {
    this.preferences = beginning.preferences;
  }

  get hash(): number {
    return this.runningHash[0];
  }

  get finishedTicks(): number {
    return Math.max(0, this.checksEnd - 1);
  }

  addInput(snapshot: Int32Array, preferences: Preferences): void {
    this.ticks++;
    if (preferences !== this.preferences) this.preferenceChanges.push([this.ticks, (this.preferences = preferences)]);
    for (let word = 0; word < Input.Words; word++) {
      if (snapshot[word] === this.snapshot[word]) continue;
      if (this.changesEnd === this.changes.length) this.changes = doubled(this.changes, Int32Array);
      this.changes[this.changesEnd++] = this.ticks - this.lastChangeTick;
      this.changes[this.changesEnd++] = word;
      this.changes[this.changesEnd++] = this.snapshot[word] = snapshot[word];
      this.lastChangeTick = this.ticks;
    }
  }

  /** The log is left out, so that a replay still matches once an author has added a line to look into it. */
  addOutput(output: TickOutput): void {
    mix(this.runningHash, output.words, 0, Section.Log);
    mix(this.runningHash, output.words, output.start(Section.Display), output.start(Section.Log));
    if (this.checksEnd === this.checks.length) this.checks = doubled(this.checks, Uint8Array);
    this.checks[this.checksEnd++] = this.hash;
  }

  /** The run up to its last finished tick, or up to the one after that, which crashed. */
  toReplay(crash?: string): Replay {
    const ticks = crash === undefined ? this.finishedTicks : this.checksEnd;
    let end = this.changesEnd;
    for (let tick = this.lastChangeTick; tick > ticks; tick -= this.changes[end]) end -= CHANGE_WORDS;
    return {
      ...this.beginning,
      ticks,
      changes: this.changes.slice(0, end),
      preferenceChanges: this.preferenceChanges.filter(([tick]) => tick <= ticks),
      checks: this.checks.slice(0, this.checksEnd),
      lastHash: this.hash,
      crash,
    };
  }
}

function doubled<List extends Int32Array | Uint8Array>(list: List, Kind: new (length: number) => List): List {
  const larger = new Kind(list.length * 2);
  larger.set(list);
  return larger;
}

/** Two lanes, which the processor works on side by side. Each step can be undone, so no one change is ever lost. */
function mix(hash: Int32Array, words: Int32Array, start: number, end: number): void {
  let a = hash[0];
  let b = end - start;
  let at = start;
  for (; at + 1 < end; at += 2) {
    a = Math.imul(((a << 13) | (a >>> 19)) ^ words[at], 0x2c1b_3c6d);
    b = Math.imul(((b << 13) | (b >>> 19)) ^ words[at + 1], 0x297a_2d39);
  }
  a = Math.imul(a ^ (a >>> 15), 0x2c1b_3c6d) + b;
  a = Math.imul(a ^ (a >>> 13), 0x297a_2d39) ^ (at < end ? words[at] : 0);
  a = Math.imul(a ^ (a >>> 16), 0x2c1b_3c6d);
  hash[0] = a ^ (a >>> 15);
}
