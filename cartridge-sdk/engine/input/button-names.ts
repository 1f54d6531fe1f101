import type { TextKey } from '../../util/asset-names.ts';
import { Controls } from '../../util/controls.ts';
import { I18n } from '../text/i18n.ts';

const SIGNS: Readonly<Record<string, string>> = {
  KEY_LEFT: '←',
  KEY_UP: '↑',
  KEY_RIGHT: '→',
  KEY_DOWN: '↓',
  KEY_RETURN: 'Enter',
  KEY_ESCAPE: 'Esc',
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

const known = new Map<number, string>();
let knownGeneration = -1;

/** What a prompt calls a button, or an axis's two. A translation such as `button.KEY_SPACE` comes first. */
export function buttonName(id: number, other: number = id): string {
  if (knownGeneration !== I18n.generation) known.clear();
  knownGeneration = I18n.generation;
  const pair = id * 0x4000 + other;
  if (!known.has(pair)) known.set(pair, id === other ? nameOf(id) : `${nameOf(id)} ${nameOf(other)}`);
  return known.get(pair) as string;
}

function nameOf(id: number): string {
  const constant = Controls.nameOf(id);
  if (constant === null) return `#${id}`;
  const key = `button.${constant}` as TextKey;
  if (I18n.has(key)) return I18n.t(key);
  const word = constant.replace(/^[A-Z]+_/, '').replaceAll('_', ' ');
  return SIGNS[constant] ?? word[0] + word.slice(1).toLowerCase();
}
