import { AudioBus, Menu } from 'rgame-console/sdk';
import { MIDDLE, SKIN } from '../style.ts';

/** A menu in the game's skin, which ticks as its focus moves. */
export function gardenMenu(y: number, x: number = MIDDLE): Menu {
  const menu = new Menu({ x, y, width: 170, centered: true, align: 'center', skin: SKIN });
  menu.onFocus.connect(() => AudioBus.playSound('sounds/move.mml'));
  return menu;
}
