import { assets, Color, DEFAULT_SKIN, Label, SCREEN_WIDTH, type TextLike, Z } from 'rgame-console/sdk';

export const INK = Color.fromHex('#2a2438');
export const CREAM = Color.fromHex('#f7f1e3');
export const GOLD = Color.fromHex('#ffc857');
export const GLASS = Color.fromHex('#9be2f2');

export const SMALL = assets.font('small');
export const MIDDLE = SCREEN_WIDTH / 2;
export const SCENE_CHANGE = { fade: 0.5, color: INK };

export function centredLabel(text: TextLike, y: number, font = SMALL): Label {
  return new Label(text, { x: MIDDLE, y, z: Z.HUD, align: 'center', font, color: CREAM, backdrop: DEFAULT_SKIN.panel });
}
