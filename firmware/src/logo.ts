import { type Renderer } from 'rgame-console/sdk';
import { SNOW, STRIPES } from './style.ts';

/** "rgame", a row of blocks to a line. */
const LETTERING = [
  '#.##..####..####.####...###.',
  '##...#...#.#...#.#.#.#.#...#',
  '#....#...#.#...#.#.#.#.#####',
  '#....#...#.#..##.#.#.#.#....',
  '#.....####..##.#.#.#.#..####',
  '.........#..................',
  '......###...................',
];
const MARK_WIDTH = 11;

/** In blocks. */
export const LOGO_WIDTH = MARK_WIDTH + LETTERING[0].length;
export const LOGO_HEIGHT = LETTERING.length;

/** Four stripes that lean forward, then the name. From 0 to 1, `progress` draws the stripes in and then the letters. */
export function drawLogo(r: Renderer, x: number, y: number, block: number, progress: number = 1): void {
  for (let stripe = 0; stripe < STRIPES.length; stripe++) {
    const grown = Math.max(0, Math.min(1, progress * 5 - stripe * 0.5));
    for (let row = 0; row < Math.round(grown * 5 * block); row++) {
      r.rect(x + stripe * 2 * block + (row >> 1), y + 5 * block - 1 - row, Math.ceil(block * 1.4), 1, STRIPES[stripe]);
    }
  }
  const columns = (progress * 2 - 1) * LETTERING[0].length;
  for (let row = 0; row < LOGO_HEIGHT; row++) {
    for (let column = 0; column < columns; column++) {
      if (LETTERING[row][column] === '#')
        r.rect(x + (MARK_WIDTH + column) * block, y + row * block, block, block, SNOW);
    }
  }
}
