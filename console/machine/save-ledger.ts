import { isPortableName, isSaveText, quotaProblem, saveBytes } from '../spec/index.ts';
import { BadOutput } from './errors.ts';

/** Where one cart's saves are kept. */
export interface Saves {
  /** What a cart that started now would get. */
  readonly current: ReadonlyMap<string, string>;
  /** Empty text deletes the save. */
  store(name: string, text: string): void;
}

/** Saves that do not outlast the console. */
export class MemorySaves implements Saves {
  readonly current: Map<string, string>;

  constructor(saves: Iterable<readonly [name: string, text: string]> = []) {
    this.current = new Map(saves);
  }

  store(name: string, text: string): void {
    if (text === '') this.current.delete(name);
    else this.current.set(name, text);
  }
}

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
