// What the system menu needs to offer an InputMap's actions, and what the player's choices make of the map.
import { AXES, type Control, type Rebindings } from '../../../console/spec/index.ts';
import { Controls } from '../../util/controls.ts';
import { I18n } from '../text/i18n.ts';
import type { InputMap, ResolvedBinding } from './input-map.ts';

const isKey = (id: number): boolean => !Controls.isPadButton(id);

/** An axis has a control for each direction. */
function directionsOf({ negative, stick, toward }: ResolvedBinding): readonly number[] {
  const isStick = stick >= 0 && stick < AXES.AXIS_TRIGGER_LEFT && toward === 0;
  return negative.length > 0 || isStick ? [-1, 1] : [0];
}

function controlId(seat: number, action: string, direction: number): string {
  return `${seat > 0 ? `${seat}:` : ''}${action}${['-', '', '+'][direction + 1]}`;
}

function triggerButton(stick: number): number[] {
  return stick < AXES.AXIS_TRIGGER_LEFT ? [] : [Controls.PAD_TRIGGER_LEFT + stick - AXES.AXIS_TRIGGER_LEFT];
}

/** `seat` is the first that has this map. */
export function controlsOf(map: InputMap, seat: number): Control[] {
  return map.actions.flatMap((action) => {
    const binding = map.binding(action);
    return directionsOf(binding).map((direction) => {
      const buttons = direction < 0 ? binding.negative : [...binding.positive, ...triggerButton(binding.stick)];
      const key = `controls.${action}${['_minus', '', '_plus'][direction + 1]}`;
      return {
        id: controlId(seat, action, direction),
        action,
        direction,
        seat,
        name: I18n.has(key) ? I18n.t(key) : undefined,
        keys: buttons.filter(isKey),
        pad: buttons.filter(Controls.isPadButton),
      };
    });
  });
}

/** The player's button takes the place of all of the control's own on that kind of device. A stick goes on working. */
export function withRebindings(map: InputMap, seat: number, rebindings: Rebindings): InputMap {
  if (Object.keys(rebindings).length === 0) return map;
  return map.mapBindings((action, binding) => {
    let changed = binding;
    for (const direction of directionsOf(binding)) {
      const id = controlId(seat, action, direction);
      const { key, pad } = Object.hasOwn(rebindings, id) ? rebindings[id] : {};
      const side = direction < 0 ? 'negative' : 'positive';
      const kept = binding[side].filter((button) => (isKey(button) ? key : pad) === undefined);
      changed = { ...changed, [side]: [key, pad, ...kept].filter((button) => button !== undefined) };
      if (pad !== undefined && direction >= 0 && binding.stick >= AXES.AXIS_TRIGGER_LEFT)
        changed = { ...changed, stick: -1 };
    }
    return changed;
  });
}
