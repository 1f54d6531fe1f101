import { DialogueBox, Node2D, ParticleEmitter, TileWorld, WorldView } from 'rgame-console/sdk';
import { assert, mount, test, type TestGame } from 'rgame-console/testing';
import { Crab } from '../src/crab.ts';
import { Heart } from '../src/heart.ts';
import { Hero } from '../src/hero.ts';
import { input } from '../src/input.ts';
import { Lightning } from '../src/lightning.ts';
import { MAP, Quest } from '../src/quest.ts';

/** A hero on the open road, who can already be hurt. */
function onTheRoad(): { game: TestGame; hero: Hero; put: <T extends Node2D>(node: T, away: number) => T } {
  const view = new WorldView();
  const game = mount(view, { input });
  game.root.addComponent(new TileWorld(MAP));
  game.root.addComponent(new Quest());
  const put = <T extends Node2D>(node: T, away: number): T =>
    view.addChild(Object.assign(node, { x: 500 + away, y: 395 }));
  const hero = put(new Hero(0, new DialogueBox()), 0);
  game.step(120);
  return { game, hero, put };
}

test('a crab threatens before it charges, and its pinch costs one heart', () => {
  const { game, hero, put } = onTheRoad();
  const crab = put(new Crab(), 36);
  game.until(() => crab.mood === 'threatening');
  game.step(40);
  assert.equal(hero.hearts, 3);
  game.step(60);
  assert.equal(hero.hearts, 2);
});

test('landing on a crab flips it, and then it is harmless', () => {
  const { game, hero, put } = onTheRoad();
  const crab = put(new Crab(), 36);
  game.until(() => crab.mood === 'threatening');
  game.hold('move_x', 1);
  game.press('hop');
  game.until(() => crab.mood === 'flipped', 30);
  game.release('move_x');
  game.step(180);
  assert.deepEqual([hero.hearts, crab.mood], [3, 'flipped']);
});

test('lightning hurts only inside its ring, and a heart waits until it is needed', () => {
  const { game, hero, put } = onTheRoad();
  const heart = put(new Heart(hero.requireComponent(ParticleEmitter)), 0);
  put(new Lightning(0, 0, [hero]), 25);
  game.step(120);
  assert.deepEqual([game.sounds.includes('sounds/hurt.mml'), heart.visible], [false, true]);
  put(new Lightning(0, 0, [hero]), 18);
  game.step(120);
  assert.deepEqual([game.sounds.includes('sounds/hurt.mml'), heart.visible, hero.hearts], [true, false, 3]);
});
