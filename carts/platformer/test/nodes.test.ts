import { assets, Node2D, TileWorld } from 'rgame-console/sdk';
import { assert, mount, test } from 'rgame-console/testing';
import { Beetle } from '../src/foes/walkers.ts';
import { Round, STAMPS_PER_LIFE, STARTING_LIVES } from '../src/round.ts';
import { Shuttle } from '../src/things/shuttle.ts';

test('a beetle paces a narrow rock, and never walks off it', () => {
  const scene = new Node2D();
  const game = mount(scene);
  game.root.addComponent(new TileWorld(assets.tilemap('levels/wood.tmx')));
  const beetle = new Beetle();
  beetle.x = 118.5 * 24;
  beetle.y = 14 * 24;
  scene.addChild(beetle);
  const columns = new Set<number>();
  for (let i = 0; i < 60; i++) {
    game.step(10);
    columns.add(Math.floor(beetle.x / 24));
  }
  assert.deepEqual([[...columns].toSorted((a, b) => a - b), Math.round(beetle.y)], [[117, 118, 119], 14 * 24]);
});

test('a shuttle reaches the end of its line on time, and comes back', () => {
  const [track] = assets.tilemap('levels/mine.tmx').objects.filter(({ className }) => className === 'Lift');
  const node = new Node2D();
  node.addComponent(new Shuttle(track));
  const game = mount(node);
  const ticks = Math.round(Number(track.properties.seconds) * 60);
  game.step(ticks);
  assert.ok(Math.abs(node.x - track.points[1].x) < 1);
  game.step(ticks);
  assert.ok(Math.abs(node.x) < 1);
});

test('stamps buy a life, and the rest go on to the next stage', () => {
  const round = new Round(0);
  for (let i = 0; i < STAMPS_PER_LIFE + 2; i++) round.addStamp();
  const { stage, lives, stamps } = round.next();
  assert.deepEqual([stage, lives, stamps], [1, STARTING_LIVES + 1, 2]);
});
