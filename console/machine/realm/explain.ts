import type { RealmControls } from './boot.ts';

const MAX_TEXT = 4000;

/** What a cart threw, as plain text. It is only ever handed back to the realm, never read here. */
export function explain({ messageOf, stackOf }: RealmControls, thrown: unknown): { message: string; stack: string } {
  return {
    message: textFrom(messageOf, thrown) || 'it threw something that cannot be described',
    stack: textFrom(stackOf, thrown),
  };
}

function textFrom(ask: (thrown: unknown) => unknown, thrown: unknown): string {
  try {
    const text = ask(thrown);
    if (typeof text !== 'string') return '';
    return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT / 4)}…\n${text.slice(-MAX_TEXT / 2)}` : text;
  } catch {
    return '';
  }
}
