import { Component, SaveFile } from 'rgame-console/sdk';
import { LETTERS_PER_STAGE, STAGES } from './stages.ts';

/** The most letters and the least time, not always of the same attempt. */
export interface StageRecord {
  readonly letters: number;
  readonly seconds: number;
}

function isRecord(value: unknown): value is StageRecord {
  const { letters = -1, seconds = -1 } = (value ?? {}) as Partial<StageRecord>;
  return (
    Number.isInteger(letters) &&
    letters >= 0 &&
    letters <= LETTERS_PER_STAGE &&
    Number.isInteger(seconds) &&
    seconds >= 0
  );
}

/** The records of the stages that have been finished, in order. It sits on the root, so it outlives every scene. */
export class Progress extends Component {
  private readonly file = new SaveFile('progress.json');
  readonly records: StageRecord[] = this.load();

  /** The index of the last stage that can be started from. */
  get furthest(): number {
    return Math.min(this.records.length, STAGES.length - 1);
  }

  get letters(): number {
    return this.records.reduce((sum, { letters }) => sum + letters, 0);
  }

  /** Answers whether an earlier time was beaten. */
  record(stage: number, letters: number, seconds: number): boolean {
    const best = this.records.at(stage) ?? { letters, seconds };
    this.records[stage] = { letters: Math.max(letters, best.letters), seconds: Math.min(seconds, best.seconds) };
    this.file.write({ records: this.records });
    return seconds < best.seconds;
  }

  private load(): StageRecord[] {
    const { records } = this.file.read();
    if (!Array.isArray(records)) return [];
    const damaged = records.findIndex((record) => !isRecord(record));
    return records.slice(0, Math.min(STAGES.length, damaged < 0 ? Infinity : damaged));
  }
}
