import type { InputSink } from '../machine/input-latch.ts';
import { KEYBOARD, POINTER_BUTTONS, SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/index.ts';

/** By their bits in an event's `buttons`. */
const BUTTONS = [POINTER_BUTTONS.POINTER_LEFT, POINTER_BUTTONS.POINTER_RIGHT, POINTER_BUTTONS.POINTER_MIDDLE];

/** The mouse, or the first finger on the screen. */
export function listenToPointer(screen: HTMLElement, input: InputSink): void {
  let finger: number | null = null;
  const follow = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') {
      if (event.pointerId !== (finger ??= event.pointerId)) return;
      if (event.buttons === 0) finger = null;
    }
    if (event.type === 'pointerdown') screen.setPointerCapture(event.pointerId);
    const { left, top, width, height } = screen.getBoundingClientRect();
    const [x, y] = [((event.clientX - left) * SCREEN_WIDTH) / width, ((event.clientY - top) * SCREEN_HEIGHT) / height];
    if (event.type !== 'pointercancel') input.movePointer(x, y);
    BUTTONS.forEach((button, bit) => input.setButton(KEYBOARD, button, (event.buttons & (1 << bit)) !== 0));
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    screen.addEventListener(type, follow);
  // A finger that lifts leaves too, and its tap must still land where it was.
  screen.addEventListener(
    'pointerleave',
    ({ pointerType }) => pointerType !== 'touch' && input.setPresent(KEYBOARD, false),
  );
  addEventListener('contextmenu', (event) => event.preventDefault());
}
