// Cuts MML text into commands, and sorts them into channels and macros.
import { UserError } from '../../../../../console/machine/errors.ts';

export interface Token {
  /** In lower case: a letter, a sign, or `@` and a name. */
  readonly command: string;
  /** What follows it: a number, a note's accidentals and length, or the text in its brackets. */
  readonly argument: string;
  /** `file:line:column` */
  readonly place: string;
}

export interface Parts {
  /** What comes before the first channel's name, and so starts every channel. */
  readonly shared: readonly Token[];
  readonly channels: readonly (readonly Token[])[];
  readonly macros: ReadonlyMap<string, readonly Token[]>;
}

export const MAX_CHANNELS = 8;

const LENGTH = String.raw`(?:\d+ms|\d*\.*)`;
const TOKEN = new RegExp(
  [
    String.raw`(@[a-z][a-z\d_]*)(?:\s*\(([^()]*)\))?`,
    String.raw`([a-g])([+#-]*${LENGTH})`,
    String.raw`([rl^])(${LENGTH})`,
    String.raw`([kp])([+-]?\d+)`,
    String.raw`([notvq])(\d+)`,
    String.raw`(\])(\d*)`,
    String.raw`([<>[:&$,])`,
  ].join('|'),
  'iy',
);
const COMMENT = /;.*|\/\/.*|^\s*#.*/;
/** Bar lines are for the eye, and `MML@` is how some games start a tune. */
const IGNORED = /(?:[\s|]|mml@)*/iy;
const LINE_START = /^\s*(?:(@[a-z][a-z\d_]*)\s*=|([\p{L}\d_]+):(?=\s|$))/iu;

export function mmlError({ place }: Pick<Token, 'place'>, problem: string): UserError {
  return new UserError(`${place}: ${problem}`);
}

export function tokenise(line: string, from: number, lineName: string): Token[] {
  const tokens: Token[] = [];
  for (let at = from; ; at = TOKEN.lastIndex) {
    IGNORED.lastIndex = at;
    TOKEN.lastIndex = at + (IGNORED.exec(line)?.[0].length ?? 0);
    const start = TOKEN.lastIndex;
    if (start === line.length) return tokens;
    const place = `${lineName}:${start + 1}`;
    const match = TOKEN.exec(line);
    if (!match) throw mmlError({ place }, explainStranger(line.slice(start)));
    const [command, argument = ''] = match.slice(1).filter((group) => group !== undefined);
    tokens.push({ command: command.toLowerCase(), argument: argument.toLowerCase(), place });
  }
}

function explainStranger(rest: string): string {
  const [first] = rest;
  if (/[kpnotvq]/i.test(first)) return `${first} needs a number straight after it`;
  if (/^@\d/.test(rest)) return 'instruments go by name here, such as @square, @triangle or @noise';
  return `'${first}' is not part of the notation`;
}

export function readParts(text: string, file: string): Parts {
  const channels = new Map<string, Token[]>();
  const macros = new Map<string, Token[]>();
  let current = '';
  let shared: Token[] = [];
  text.split(/\r\n?|\n/).forEach((whole, index) => {
    const line = whole.replace(COMMENT, '');
    const lineName = `${file}:${index + 1}`;
    if (/^[A-H]+\s.*[a-z]/.test(line))
      throw mmlError({ place: lineName }, `put a colon after a channel's name, as in '${line.split(/\s/)[0]}: cde'`);
    const [head = '', macro, channel] = LINE_START.exec(line) ?? [];
    const tokens = tokenise(line, head.length, lineName);
    if (macro) return void macros.set(macro.toLowerCase(), tokens);
    if (channel && current === '') {
      shared = channels.get('') ?? [];
      channels.clear();
    }
    current = channel?.toLowerCase() ?? current;
    for (const token of tokens) {
      if (token.command === ',') current = `,${channels.size}`;
      else if (!channels.get(current)?.push(token)) channels.set(current, [token]);
      if (channels.size > MAX_CHANNELS) throw mmlError(token, `a tune has at most ${MAX_CHANNELS} channels`);
    }
  });
  return { shared, channels: [...channels.values()], macros };
}
