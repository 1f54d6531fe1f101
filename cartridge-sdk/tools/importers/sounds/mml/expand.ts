import { suggest } from '../../../../util/suggest.ts';
import { PRESETS } from './presets.ts';
import { mmlError, type Parts, type Token, tokenise } from './tokens.ts';

/** For a whole file, with its repeats and macros written out. */
export const MAX_COMMANDS = 200_000;
const MAX_DEPTH = 32;

/** Writes out repeats and macros. */
export class Expander {
  private steps = 0;

  constructor(
    private readonly macros: Parts['macros'],
    /** The `@` commands that are not macros. */
    private readonly builtIn: readonly string[],
  ) {}

  expand(tokens: readonly Token[], depth: number = 0, into: Token[] = []): Token[] {
    const repeats: { readonly start: number; readonly token: Token; lastStop: number | null }[] = [];
    for (const token of tokens) {
      const { command } = token;
      this.spend(token, 1);
      const open = repeats.at(-1);
      if (command === '[') {
        repeats.push({ start: into.length, token, lastStop: null });
      } else if (command === ':' || command === ']') {
        if (!open) throw mmlError(token, `'${command}' belongs in a repeat, such as [cde : f]2`);
        if (command === ':') open.lastStop = into.length;
        else this.repeat(into, open.start, repeats.pop()?.lastStop ?? into.length, token);
      } else if (command.startsWith('@') && (this.macros.has(command) || !this.builtIn.includes(command))) {
        if (depth === MAX_DEPTH) throw mmlError(token, `${command} uses itself`);
        this.expand(this.macro(token), depth + 1, into);
      } else {
        into.push(token);
      }
    }
    if (repeats.length > 0) throw mmlError(repeats[0].token, "this '[' has no ']'");
    return into;
  }

  private repeat(into: Token[], start: number, lastStop: number, token: Token): void {
    const times = Number(token.argument || 2);
    if (times < 1) throw mmlError(token, 'a repeat needs a count from 1 up. Music loops by itself, from the $');
    const body = into.splice(start);
    this.spend(token, (body.length + 1) * (times - 1));
    for (let pass = 1; pass <= times; pass++) {
      for (let i = 0; i < (pass === times ? lastStop - start : body.length); i++) into.push(body[i]);
    }
  }

  private macro(token: Token): readonly Token[] {
    const { command, place, argument } = token;
    const name = command.slice(1);
    if (!this.macros.has(command) && !Object.hasOwn(PRESETS, name)) {
      const known = [...this.builtIn, ...Object.keys(PRESETS).map((preset) => `@${preset}`), ...this.macros.keys()];
      throw mmlError(token, `there is no ${command}. ${suggest(command, known)}`);
    }
    if (argument !== '') throw mmlError(token, `${command} takes nothing in brackets`);
    return this.macros.get(command) ?? tokenise(PRESETS[name], 0, '').map((inner) => ({ ...inner, place }));
  }

  private spend(token: Token, steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_COMMANDS)
      throw mmlError(
        token,
        `with its repeats written out, this is over the ${MAX_COMMANDS} commands that a file may have`,
      );
  }
}
