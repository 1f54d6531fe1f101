import {
  assets,
  AudioBus,
  Color,
  Label,
  Menu,
  NineSlice,
  SCREEN_WIDTH,
  type Skin,
  type TextLike,
  Z,
} from 'rgame-console/sdk';

export const INK = Color.fromHex('#2a2438');
export const CREAM = Color.fromHex('#f7f1e3');
export const GOLD = Color.fromHex('#ffc857');
export const GLASS = Color.fromHex('#9be2f2');
export const CORAL = Color.fromHex('#ea7059');
export const WINE = Color.fromHex('#8c2f3f');
export const SAND = Color.fromHex('#d3b57e');
export const VEIL = INK.withAlpha(150);

export const SMALL = assets.font('small');
export const HEADING = assets.font('heading');
/** For what shines by itself, and for warnings, which no tree may hide. */
export const ABOVE_TREES = Z.OVERLAY + 2;
export const MIDDLE = SCREEN_WIDTH / 2;
export const SCENE_CHANGE = { fade: 0.5, color: INK };

/** Sailcloth in a driftwood frame. */
export const SKIN: Skin = {
  panel: new NineSlice(assets.image('panel.png'), 5),
  focus: new NineSlice(assets.image('focus.png'), 2),
  font: SMALL,
  text: Color.fromHex('#86553a'),
  focusedText: INK,
  disabledText: SAND,
  accent: WINE,
  track: SAND,
  padding: 10,
};

const MENU_SKIN: Skin = { ...SKIN, font: HEADING };

export function centredLabel(text: TextLike, y: number, font = SMALL): Label {
  return new Label(text, { x: MIDDLE, y, z: Z.HUD, align: 'center', font, color: INK, backdrop: SKIN.panel });
}

/** Light text with no panel, for over a dark picture. */
export function caption(text: TextLike, x: number, y: number, font = SMALL, color = CREAM): Label {
  return new Label(text, { x, y, z: Z.HUD, align: 'center', font, color, shadow: INK });
}

export function centredMenu(x: number, y: number): Menu {
  const menu = new Menu({ x, y, centered: true, skin: MENU_SKIN });
  menu.onFocus.connect(() => AudioBus.playSound('sounds/menu.mml'));
  return menu;
}
