import { assert, boot, mount, test } from 'rgame-console/testing';
import { Hero, SPEED } from '../src/hero.ts';
import { Star } from '../src/star.ts';

test('catching the star scores, rings and moves it', () => {
  const game = boot();
  const star = game.find(Star);
  game.hold('move_x', 1);
  game.until(() => game.text.includes('One star'));
  assert.deepEqual(game.sounds, ['catch.mml']);
  assert.notDeepEqual([star.x, star.y], [440, 180]);
});

test('the hero runs at its speed', () => {
  const hero = new Hero();
  const game = mount(hero);
  game.hold('move_y', -1);
  game.step(30);
  assert.equal(Math.round(hero.y), 180 - SPEED / 2);
});
