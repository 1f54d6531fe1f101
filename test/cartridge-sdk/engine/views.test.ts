import assert from 'node:assert/strict';
import {
  assets,
  BLACK,
  BLUE,
  box,
  Camera,
  CameraFollow,
  CameraView,
  Color,
  connect,
  Controls,
  GREEN,
  node,
  picture,
  PlayerLayer,
  RED,
  Sprite,
  start,
  Velocity,
  WorldView,
} from '../../support/engine.ts';
import { test } from '../../support/test.ts';

test('a camera centres, clamps to the world, and centres a world smaller than itself', () => {
  const camera = new Camera({ viewportWidth: 640, viewportHeight: 480, worldWidth: 2000, worldHeight: 1000 });
  const at = (x, y) => [camera.centerOn(x, y), camera.x, camera.y].slice(1);
  assert.deepEqual(
    [at(1000, 500), at(10, 10), at(1990, 990)],
    [
      [680, 260],
      [0, 0],
      [1360, 520],
    ],
  );
  camera.setWorld(400, 1000, 0, -500);
  assert.deepEqual(at(0, -900), [-120, -500]);
  assert.deepEqual([new Camera().x, new Camera().y], [0, 0]);
});

test('a shake stays within its strength and dies away', () => {
  const view = new CameraView();
  const { tick } = start(view);
  view.camera.shake(5, 0.5);
  view.camera.shake(1, 0.01);
  const offsets = Array.from({ length: 32 }, () => [tick(), view.camera.drawX][1]);
  assert.ok(new Set(offsets).size > 3 && offsets.every((x) => Math.abs(x) <= 5));
  assert.deepEqual([offsets.at(-1), view.camera.x], [0, 0]);
});

test('a shake shows nothing past the edges of a world that fills the view', () => {
  const spanOf = (width, centerX) => {
    const camera = new Camera();
    camera.setWorld(width, 1000, -100);
    camera.centerOn(centerX, 0);
    camera.shake(5, 1000);
    const corners = Array.from({ length: 200 }, () => [camera.update(0.01), camera.drawX][1]);
    return [Math.min(...corners), Math.max(...corners)];
  };
  assert.deepEqual(spanOf(1000, -500), [-100, -95]);
  assert.deepEqual(spanOf(1000, 5000), [255, 260]);
  assert.deepEqual(spanOf(1000, 400), [75, 85]);
  assert.deepEqual(spanOf(642, 0), [-100, -98]);
  assert.deepEqual(spanOf(640, 0), [-100, -100]);
  // What lies round a smaller world shows anyway.
  assert.deepEqual(spanOf(600, 0), [-125, -115]);
});

function walk(follow, speed, ticks) {
  const { root, tick } = start(new CameraView());
  root.addChild(box(Color.GREEN, { x: 150, y: 30 }));
  const walker = root.addChild(node({ x: 0.4 })).addChild(node({ x: 0.3 }));
  walker.addComponent(new Sprite(assets.image('odd.png')));
  walker.addComponent(new CameraFollow(follow));
  walker.addComponent(new Velocity(speed, speed / 7));
  const frames = Array.from({ length: ticks }, () => {
    tick();
    const { boxOf } = picture();
    return { sprite: boxOf(RED), ground: boxOf(GREEN)[0] };
  });
  assert.ok(
    frames.every(({ ground }, i) => i === 0 || Math.sign(frames[i - 1].ground - ground) !== -Math.sign(speed)),
    'the ground went backward',
  );
  return frames;
}

test('a followed sprite holds still on screen while the ground scrolls, at any speed', () => {
  for (const speed of [7, 30, -47.3, 100])
    assert.deepEqual(new Set(walk({}, speed, 40).map(({ sprite }) => sprite.join())), new Set(['317,177,5,5']));
});

test('with smoothing the sprite eases ahead and settles, never trembling', () => {
  for (const speed of [23, 47.3, 100]) {
    const xs = walk({ smoothing: 0.2 }, speed, 90).map(({ sprite }) => sprite[0] - 317);
    assert.ok(
      xs.every((x, i) => i === 0 || x >= xs[i - 1]),
      xs.join(),
    );
    assert.ok(Math.abs(xs.at(-1) - speed * 0.2) < 2, xs.join());
  }
});

test('a CameraView clips to its viewport, and world coordinates ignore where it is', () => {
  const camera = new Camera({ viewportWidth: 100, viewportHeight: 50 });
  const { root, tick } = start();
  const ground = root.addChild(new CameraView(camera, { x: 500, y: 10 })).addChild(box(Color.RED, { x: 20 }, 2000));
  camera.centerOn(50, 100);
  tick();
  assert.deepEqual([picture().boxOf(), ground.worldX], [[520, 10, 80, 50], 20]);
});

test('a node with a cullRadius is skipped, children and all, when out of view', () => {
  let draws = 0;
  const { root, tick } = start(new CameraView());
  const far = root.addChild(node({ x: 660, cullRadius: 20 }));
  far.addChild(node({ onDraw: () => draws++ }));
  tick();
  far.scale = 1.1;
  tick();
  assert.equal(draws, 1);
});

function splitScreen() {
  connect({ players: 4 });
  const game = start();
  const view = game.root.addChild(new WorldView());
  const counts = { updates: 0, seats: [] };
  view.addChild(node({ onUpdate: () => counts.updates++, onDraw: () => counts.seats.push(view.drawingSeat) }));
  const colors = [Color.RED, Color.GREEN, Color.BLUE, Color.WHITE];
  colors.forEach((color, seat) =>
    view.addChild(box(color, { x: seat * 5000, inputOwner: seat })).addComponent(new CameraFollow()),
  );
  const join = (pad) => game.tap(Controls.PAD_A, pad);
  return {
    ...game,
    view,
    counts,
    join,
    places: () => [RED, GREEN, BLUE].map((color) => picture().boxOf(color)?.slice(0, 2).join()),
  };
}

test('a WorldView draws once for each seated player, and updates once', () => {
  const { tick, join, counts, places, players } = splitScreen();
  tick();
  assert.deepEqual(places(), ['320,180', undefined, undefined]);
  join(1);
  join(2);
  assert.deepEqual(places(), ['160,180', '480,180', undefined]);
  join(3);
  assert.deepEqual(places(), ['160,90', '480,90', '320,270']);
  join(4);
  assert.deepEqual(places(), ['160,90', '480,90', '160,270']);
  players.leave(1);
  Object.assign(counts, { updates: 0, seats: [] });
  tick();
  assert.deepEqual([counts, places()], [{ updates: 1, seats: [0, 2, 3] }, ['160,90', undefined, '480,90']]);
});

test('the split collapses to one camera, and opens again', () => {
  const { tick, join, view, places } = splitScreen();
  join(1);
  join(2);
  view.collapse(view.cameraFor(1));
  tick();
  assert.deepEqual(places(), [undefined, '320,180', undefined]);
  view.split();
  tick();
  assert.deepEqual(places(), ['160,180', '480,180', undefined]);
});

test("a PlayerLayer is its player's region: placed, clipped, above the world, and hidden when the seat is empty", () => {
  const { root, tick, join } = splitScreen();
  const layer = root.addChild(new PlayerLayer(1));
  layer.addChild(box(Color.YELLOW, { x: -50, y: 100 }, 900));
  tick();
  assert.equal(picture().boxOf([255, 255, 0]), null);
  root.paused = true;
  join(1);
  join(2);
  assert.deepEqual(
    [picture().boxOf([255, 255, 0]), layer.width, layer.seat, picture().at(319, 200)],
    [[320, 100, 320, 260], 320, 1, BLACK],
  );
});
