import type { InputSink } from '../machine/input-latch.ts';
import { KEYBOARD, KEYS } from '../spec/index.ts';

/** Each run of the browser's codes for keys, with the scancode of its first. Both name a key by its place. */
const RUNS: readonly (readonly [first: number, codes: string])[] = [
  [KEYS.KEY_A, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`).join(' ')],
  [KEYS.KEY_1, [...'1234567890'].map((digit) => `Digit${digit}`).join(' ')],
  [KEYS.KEY_RETURN, 'Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash'],
  [KEYS.KEY_SEMICOLON, 'Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12'],
  [70, 'PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp'],
  [83, 'NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter'],
  [89, `${[...'1234567890'].map((digit) => `Numpad${digit}`).join(' ')} NumpadDecimal IntlBackslash ContextMenu`],
  [KEYS.KEY_LCTRL, 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight'],
];

export const SCANCODES: ReadonlyMap<string, number> = new Map(
  RUNS.flatMap(([first, codes]) => codes.split(' ').map((code, i) => [code, first + i] as const)),
);

/** Answers what the keys that have been pressed so far have printed on them, which is all that a page can learn. */
export function listenToKeyboard(input: InputSink): Record<number, string> {
  const names: Record<number, string> = {};
  addEventListener('keydown', (event) => {
    const scancode = SCANCODES.get(event.code);
    if (scancode === undefined) return;
    // Reloading, the developer's tools and the browser's shortcuts go on working.
    if (!event.ctrlKey && !event.metaKey && event.code !== 'F5' && event.code !== 'F12') event.preventDefault();
    if (/^\S$/u.test(event.key) && !event.shiftKey && !event.altKey) names[scancode] = event.key;
    if (!event.repeat) input.setButton(KEYBOARD, scancode, true);
  });
  addEventListener('keyup', ({ code }) => {
    // macOS sends no release for a key that comes up while Command is down.
    if (code.startsWith('Meta')) input.releaseAll(KEYBOARD);
    input.setButton(KEYBOARD, SCANCODES.get(code) ?? -1, false);
  });
  addEventListener('blur', () => input.releaseAll(KEYBOARD));
  return names;
}
