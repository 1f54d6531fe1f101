// Finds where a text stops being JSON. JSON.parse says so only for some faults, and differently in each version of Node.

export interface JsonFault {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly expected: string;
  readonly found: string;
}

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Each step answers what it expected and did not find, or null. It keeps a stack of its own, for a file of any depth. */
class Scanner {
  at = 0;
  private readonly closers: string[] = [];

  constructor(private readonly text: string) {}

  document(): string | null {
    const { closers } = this;
    for (;;) {
      const fault = closers.at(-1) === '}' ? this.name() : null;
      if (fault !== null) return fault;
      const closer = this.take('{') ? '}' : this.take('[') ? ']' : null;
      if (closer === null) {
        const missing = this.scalar();
        if (missing !== null) return missing;
      } else if (!this.take(closer)) {
        closers.push(closer);
        continue;
      }
      while (closers.length > 0 && this.take(closers[closers.length - 1])) closers.pop();
      if (closers.length === 0) return this.skip(SPACE) && this.at < this.text.length ? 'nothing more' : null;
      if (!this.take(',')) return `',' or '${closers.at(-1)}'`;
    }
  }

  private name(): string | null {
    if (!this.take('"')) return 'a name in double quotes';
    return this.restOfString() ?? (this.take(':') ? null : "':'");
  }

  private scalar(): string | null {
    if (this.take('"')) return this.restOfString();
    return this.skip(SCALAR) ? null : 'a value';
  }

  private restOfString(): string | null {
    do this.skip(PLAIN_TEXT);
    while (this.skip(ESCAPE));
    if (this.text[this.at] === '\\') return 'an escape such as \\\\ or \\n';
    if (this.text[this.at] !== '"') return 'a closing quote';
    this.at++;
    return null;
  }

  private take(mark: string): boolean {
    this.skip(SPACE);
    if (this.text[this.at] !== mark) return false;
    this.at++;
    return true;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }
}

/** Null for valid JSON. */
export function findJsonFault(text: string): JsonFault | null {
  const scanner = new Scanner(text);
  const expected = scanner.document();
  if (expected === null) return null;
  const { at } = scanner;
  let line = 1;
  let lineStart = 0;
  for (const ends = /\r\n?|\n/g; ends.test(text) && ends.lastIndex <= at; lineStart = ends.lastIndex) line++;
  return { line, column: at - lineStart + 1, expected, found: describe(text.slice(at, at + 20)) };
}

function describe(rest: string): string {
  if (rest === '') return 'the end of the file';
  if (/^[\r\n]/.test(rest)) return 'the end of the line';
  const word = /^[^\p{C}\p{Z}]+/u.exec(rest);
  return word ? `'${word[0]}'` : `U+${rest.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}
