// Naming physical buttons, and noticing any of them.
import { buttonName, Controls, Devices, I18n } from 'rgame-console/sdk';

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const KEYS = [...range(Controls.KEY_A, 511), ...range(Controls.POINTER_LEFT, Controls.POINTER_RIGHT)];
const PAD_BUTTONS = range(Controls.PAD_A, Controls.PAD_TRIGGER_RIGHT);

/** `printed` is what the player's keyboard has on its keys. */
export function printedName(id: number, printed: Readonly<Record<number, string>> = {}): string {
  if (Controls.nameOf(id) === null) return I18n.t('button.other', { number: id });
  const capital = printed[id]?.toUpperCase();
  return (capital?.length === 1 ? capital : printed[id]) ?? buttonName(id);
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
