import type { InputSink } from '../machine/input-latch.ts';
import { PAD_BUTTONS as PAD } from '../spec/index.ts';
import type { Gamepads } from './gamepads.ts';

/** How far from the cross's middle a thumb must be, as a share of its width; and how far round toward a direction. */
const DEAD_ZONE = 0.1;
const LEAN = Math.sin(Math.PI / 8);

/** The pad on the screen, for touch devices. A finger can slide from one of its parts to another. */
export function listenToTouchPad(pad: HTMLElement, gamepads: Gamepads, input: InputSink): void {
  const fingers = new Map<number, readonly number[]>();
  let held = new Set<number>();
  const show = (): void => document.body.classList.add('touch');
  if (matchMedia('(pointer: coarse)').matches) show();
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && show());

  const follow = (event: PointerEvent): void => {
    const device = event.buttons !== 0 || fingers.has(event.pointerId) ? gamepads.deviceOf('touch') : null;
    if (device === null) return;
    if (event.buttons === 0) fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, buttonsAt(event.clientX, event.clientY));
    const now = new Set([...fingers.values()].flat());
    for (const button of new Set([...held, ...now]))
      if (held.has(button) !== now.has(button)) input.setButton(device, button, now.has(button));
    held = now;
    for (const part of pad.querySelectorAll<HTMLElement>('[data-button]'))
      part.classList.toggle('held', now.has(buttonOf(part)));
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    pad.addEventListener(type, follow);
}

function buttonOf({ dataset }: HTMLElement): number {
  return Reflect.get(PAD, `PAD_${dataset.button}`);
}

function buttonsAt(x: number, y: number): number[] {
  const part = document.elementFromPoint(x, y)?.closest<HTMLElement>('#cross, .button');
  if (!part) return [];
  if (part.id !== 'cross') return [buttonOf(part)];
  const { left, top, width } = part.getBoundingClientRect();
  const [across, down] = [(x - left) / width - 0.5, (y - top) / width - 0.5];
  const reach = Math.hypot(across, down);
  const leans = (amount: number, less: number, more: number): number[] =>
    reach < DEAD_ZONE || Math.abs(amount) < LEAN * reach ? [] : [amount < 0 ? less : more];
  return [...leans(across, PAD.PAD_DPAD_LEFT, PAD.PAD_DPAD_RIGHT), ...leans(down, PAD.PAD_DPAD_UP, PAD.PAD_DPAD_DOWN)];
}
