import { assets, AudioBus, Color, DEFAULT_SKIN, Menu, NineSlice, Plate, type Skin } from 'rgame-console/sdk';
import { GOLD, HEADING, MIDDLE, STEEL } from './style.ts';

export const SKIN: Skin = {
  ...DEFAULT_SKIN,
  panel: new NineSlice(assets.image('panel.png'), 7),
  focus: new Plate(Color.fromHex('#2e1d50'), Color.fromHex('#653c85')),
  font: HEADING,
  text: STEEL,
  focusedText: GOLD,
  padding: 14,
};

export function centredMenu(y: number): Menu {
  const menu = new Menu({ x: MIDDLE, y, centered: true, skin: SKIN });
  menu.onFocus.connect(() => AudioBus.playSound('sounds/menu.mml'));
  return menu;
}
