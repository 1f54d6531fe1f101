import { isPortableName, isSaveText, quotaProblem, saveBytes } from '../spec/index.ts';
import { BadOutput } from './errors.ts';

/** Where one cart's saves are kept. */
export interface Saves {
  readonly atStart: ReadonlyMap<string, string>;
  /** Empty text deletes the save. */
  store(name: string, text: string): void;
  /** Resolves when everything is stored. */
  close(): Promise<void>;
}

/** The cart still reads back what it writes, but nothing outlasts the run. */
export const NO_SAVES: Saves = { atStart: new Map(), store(): void {}, async close(): Promise<void> {} };

/** Holds a cart's save writes to the rules, since a cart need not use the SDK that would. */
export class SaveLedger {
  private readonly sizes: Map<string, number>;

  constructor(saves: ReadonlyMap<string, string>) {
    this.sizes = new Map(Array.from(saves, ([name, text]) => [name, saveBytes(text)]));
  }

  /** Takes a tick's names and contents in turn, and answers them as pairs. Throws before any is stored. */
  check(texts: readonly string[]): Map<string, string> {
    const writes = new Map<string, string>();
    for (let i = 0; i < texts.length; i += 2) {
      const [name, text] = [texts[i], texts[i + 1]];
      if (text === undefined || !isPortableName(name)) throw new BadOutput('it saved under a name that is not allowed');
      if (text !== '' && !isSaveText(text)) throw new BadOutput(`its save ${name} is not a JSON object`);
      if (text !== '' || this.sizes.has(name)) writes.set(name, text);
      if (text === '') this.sizes.delete(name);
      else this.sizes.set(name, saveBytes(text));
    }
    const problem = quotaProblem([...this.sizes.values()]);
    if (problem !== null) throw new BadOutput(`it saved too much: ${problem}`);
    return writes;
  }
}
