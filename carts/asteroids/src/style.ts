import { assets, Color, Label, SCREEN_WIDTH, type TextLike, Z } from 'rgame-console/sdk';

export const SPACE = Color.fromHex('#0b0c1e');
export const ICE = Color.fromHex('#e8eeff');
export const STEEL = Color.fromHex('#8794c0');
export const GOLD = Color.fromHex('#ffc857');
export const EMBER = Color.fromHex('#f25f5c');
export const DUST = Color.fromHex('#957c7c');
export const MINT = Color.fromHex('#4fc97e');

export const SMALL = assets.font('small');
export const HEADING = assets.font('heading');

export const MIDDLE = SCREEN_WIDTH / 2;
export const SCENE_CHANGE = { fade: 0.4, color: SPACE };

/** Where between the speakers something at this x is heard. */
export function panAt(x: number): number {
  return (0.7 * (x - MIDDLE)) / MIDDLE;
}

export function centredLabel(text: TextLike, y: number, font = SMALL, color = ICE): Label {
  return new Label(text, { x: MIDDLE, y, z: Z.HUD, align: 'center', font, color, shadow: SPACE });
}
