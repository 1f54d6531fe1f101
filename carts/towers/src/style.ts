import {
  assets,
  Color,
  DEFAULT_SKIN,
  Label,
  NineSlice,
  SCREEN_WIDTH,
  type Skin,
  type TextLike,
  Z,
} from 'rgame-console/sdk';

export const INK = Color.fromHex('#24162b');
export const CREAM = Color.fromHex('#f7e8c8');
export const TAN = Color.fromHex('#c9a892');
export const GOLD = Color.fromHex('#ffdb57');
export const JAM = Color.fromHex('#f7705f');
export const LEAF = Color.fromHex('#c0de6a');
export const FROST = Color.fromHex('#99d8f5');
export const VEIL = INK.withAlpha(170);

export const SMALL = assets.font('small');
export const HEADING = assets.font('heading');

export const [BERRY_ICON, COIN_ICON, FLAG_ICON, CALL_ICON, FAST_ICON, PAUSE_ICON] = assets
  .image('icons.png')
  .tiles(16, 16);
export const [PANEL, BUTTON, LIT_BUTTON] = assets
  .image('panel.png')
  .tiles(16, 16)
  .map((image) => new NineSlice(image, 5));

export const SKIN: Skin = {
  ...DEFAULT_SKIN,
  panel: PANEL,
  focus: LIT_BUTTON,
  font: SMALL,
  text: TAN,
  focusedText: Color.WHITE,
};

export const MIDDLE = SCREEN_WIDTH / 2;
export const SCENE_CHANGE = { fade: 0.4, color: INK };

export function centredLabel(text: TextLike, y: number, font = SMALL, color = CREAM): Label {
  return new Label(text, { x: MIDDLE, y, z: Z.HUD, align: 'center', font, color, shadow: INK });
}
