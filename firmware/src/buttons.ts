// Naming physical buttons, and noticing any of them.
import { Controls, Devices, I18n } from 'rgame-console/sdk';

const SIGNS: Readonly<Record<string, string>> = {
  KEY_LEFT: '←',
  KEY_UP: '↑',
  KEY_RIGHT: '→',
  KEY_DOWN: '↓',
  PAD_DPAD_LEFT: '←',
  PAD_DPAD_UP: '↑',
  PAD_DPAD_RIGHT: '→',
  PAD_DPAD_DOWN: '↓',
  PAD_LEFT_SHOULDER: 'LB',
  PAD_RIGHT_SHOULDER: 'RB',
  PAD_TRIGGER_LEFT: 'LT',
  PAD_TRIGGER_RIGHT: 'RT',
  PAD_LEFT_STICK: 'LS',
  PAD_RIGHT_STICK: 'RS',
};

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const KEYS = [...range(Controls.KEY_A, 511), ...range(Controls.POINTER_LEFT, Controls.POINTER_RIGHT)];
const PAD_BUTTONS = range(Controls.PAD_A, Controls.PAD_TRIGGER_RIGHT);

/** `printed` is what the player's keyboard has on its keys. */
export function buttonName(id: number, printed: Readonly<Record<number, string>> = {}): string {
  const constant = Controls.nameOf(id);
  if (constant === null) return I18n.t('button.other', { number: id });
  const key: string = `button.${constant}`;
  if (I18n.has(key)) return I18n.t(key);
  const word = constant.replace(/^[A-Z]+_/, '');
  const capital = printed[id]?.toUpperCase();
  return SIGNS[constant] ?? (capital?.length === 1 ? capital : printed[id]) ?? word[0] + word.slice(1).toLowerCase();
}

/** Finds the next button to go down on any device. One that was held when this was made must come up first. */
export class ButtonWatcher {
  private readonly devices = new Devices();
  private readonly wasDown = new Set<number>();

  constructor() {
    this.poll();
  }

  /** Call it once a tick. */
  poll(): number | null {
    let pressed = null;
    for (let device = 0; device <= Controls.MAX_GAMEPADS; device++) {
      const ids = Controls.isGamepad(device) ? PAD_BUTTONS : KEYS;
      for (let i = 0; i < ids.length; i++) {
        const key = ids[i] * 8 + device;
        if (!this.devices.isDown(device, ids[i])) this.wasDown.delete(key);
        else if (!this.wasDown.has(key) && this.wasDown.add(key)) pressed = ids[i];
      }
    }
    return pressed;
  }
}
