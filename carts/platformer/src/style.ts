import {
  assets,
  AudioBus,
  Color,
  DEFAULT_SKIN,
  Label,
  Menu,
  Plate,
  SCREEN_WIDTH,
  type Skin,
  type TextLike,
  Z,
} from 'rgame-console/sdk';

export const INK = Color.fromHex('#241b35');
export const CREAM = Color.fromHex('#fbe9cf');
export const GOLD = Color.fromHex('#f8c344');
export const PINK = Color.fromHex('#ee7fa5');
export const GREEN = Color.fromHex('#a2d654');
export const ICE = Color.fromHex('#86d0f2');

export const LARGE = assets.font('large');
export const MIDDLE = SCREEN_WIDTH / 2;
export const SCENE_CHANGE = { fade: 0.6, color: INK };
export const PANEL = new Plate(INK.withAlpha(230), Color.fromHex('#6d4c5e'));

const SKIN: Skin = {
  ...DEFAULT_SKIN,
  panel: PANEL,
  focus: new Plate(Color.fromHex('#3f63c0')),
  text: CREAM,
  accent: GOLD,
};

export function caption(text: TextLike, y: number): Label {
  return new Label(text, { x: MIDDLE, y, z: Z.HUD, align: 'center', spacing: 3, color: CREAM, backdrop: PANEL });
}

export function heading(text: TextLike, y: number): Label {
  return new Label(text, { x: MIDDLE, y, z: Z.HUD, align: 'center', font: LARGE, color: GOLD, backdrop: PANEL });
}

export function centredMenu(y: number): Menu {
  const menu = new Menu({ x: MIDDLE, y, width: 230, centered: true, align: 'center', skin: SKIN });
  menu.onFocus.connect(() => AudioBus.playSound('sounds/menu.mml'));
  return menu;
}

/** As minutes and seconds. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
