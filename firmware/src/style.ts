import { assets, AudioBus, Color, DEFAULT_SKIN, Menu, Plate, SCREEN_WIDTH, type Skin } from 'rgame-console/sdk';

export const NIGHT = Color.fromHex('#12142b');
export const DUSK = Color.fromHex('#1d2042');
export const SLATE = Color.fromHex('#363b70');
export const MIST = Color.fromHex('#9098c8');
export const SNOW = Color.fromHex('#f0f2ff');
export const CORAL = Color.fromHex('#ff6b6b');
export const AMBER = Color.fromHex('#ffc24b');
export const MINT = Color.fromHex('#4fdca4');
export const SKY = Color.fromHex('#4fb3ff');
export const STRIPES: readonly Color[] = [CORAL, AMBER, MINT, SKY];
export const VEIL = NIGHT.withAlpha(205);

export const FONT = assets.font();
export const MIDDLE = SCREEN_WIDTH / 2;
export const LAYER = { SCREEN: 100_000, PROMPT: 200_000, NOTICE: 400_000 } as const;

/** More than fits across the screen, unless they are characters with no width. */
const MAX_FITTED_LENGTH = 400;

export const PANEL = new Plate(DUSK, SLATE);

export const SKIN: Skin = {
  ...DEFAULT_SKIN,
  panel: PANEL,
  focus: new Plate(SLATE),
  text: Color.fromHex('#c3c9ee'),
  focusedText: SNOW,
  disabledText: SLATE,
  accent: AMBER,
  track: NIGHT,
};

/** A menu in the middle of the screen, which ticks as its focus moves. */
export function systemMenu(y: number, width: number, rows: number = 12): Menu {
  const menu = new Menu({ x: MIDDLE, y, width, rows, centered: true, skin: SKIN });
  menu.onFocus.connect(() => AudioBus.playSound('sounds/move.mml'));
  return menu;
}

/** Somebody else's text as one line of at most this width. A path keeps its end, and anything else its start. */
export function fitted(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  const part = keep === 'start' ? text.slice(0, MAX_FITTED_LENGTH) : text.slice(-MAX_FITTED_LENGTH);
  const all = [...part.normalize().replace(/\p{Cc}+/gu, ' ')];
  if (FONT.textWidth(all.join('')) <= width) return all.join('');
  const shortened = (count: number): string =>
    keep === 'start' ? `${all.slice(0, count).join('')}…` : `…${all.slice(all.length - count).join('')}`;
  let count = 1;
  while (FONT.textWidth(shortened(count + 1)) <= width) count++;
  return shortened(count);
}
