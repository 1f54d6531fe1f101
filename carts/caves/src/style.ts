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

export const INK = Color.fromHex('#0b0818');
export const SLATE = Color.fromHex('#4a4d6e');
export const STEEL = Color.fromHex('#b9c4dc');
export const SNOW = Color.fromHex('#f2f6ff');
export const GOLD = Color.fromHex('#ffb83d');
export const CREAM = Color.fromHex('#ffe58a');
export const EMBER = Color.fromHex('#ff5a56');
export const MINT = Color.fromHex('#62dc62');
export const SEAT_COLORS = [Color.fromHex('#35b8f5'), GOLD, MINT, Color.fromHex('#f06ad0')];
export const VEIL = INK.withAlpha(160);

export const SMALL = assets.font('small');
export const HEADING = assets.font('heading');

export const GLOW = assets.image('glow.png');
export const PORTRAITS = assets.image('portraits.png').tiles(72, 72);
export const [CRYSTAL_ICON, RAIDER_ICON, SHIP_ICON, REPAIR_ICON] = assets.image('icons.png').tiles(11, 11);

/** What lies over what in the cave. */
export const DEPTH = { backdrop: -30, glow: -20, rock: -10, pad: -5, craft: 0, shot: 5, blast: 10, marker: 20 };

export const MIDDLE = SCREEN_WIDTH / 2;
export const SCENE_CHANGE = { fade: 0.5, color: INK };
export const PANEL = new Plate(INK.withAlpha(215), SLATE);

const SKIN: Skin = {
  ...DEFAULT_SKIN,
  panel: PANEL,
  focus: new Plate(Color.fromHex('#403068'), Color.fromHex('#8069b0')),
  font: SMALL,
  text: STEEL,
  focusedText: CREAM,
  accent: GOLD,
};

export function centredLabel(text: TextLike, y: number, font = SMALL, color = SNOW, x = MIDDLE): Label {
  return new Label(text, { x, y, z: Z.HUD, align: 'center', font, color, shadow: INK });
}

export function centredMenu(y: number, width = 170): Menu {
  const menu = new Menu({ x: MIDDLE, y, width, centered: true, align: 'center', skin: SKIN });
  menu.onFocus.connect(() => AudioBus.playSound('sounds/tick.mml'));
  return menu;
}
