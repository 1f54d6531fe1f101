// Heap growth is counted, not timed: once the optimiser has settled, a tick must allocate next to nothing.
import assert from 'node:assert/strict';
import { allocationPerTick, bootInProcess } from '../../bench/engine-tick.ts';
import { disc } from '../../bench/shared.ts';
import { buildNode, handMade } from '../../support/carts.ts';
import { test } from '../../support/test.ts';

const LIMIT = 1024;
const COUNT = 2000;

/** `setUp` runs for each of many nodes, of eight classes, below a following camera. */
const crowdOf = (setUp, rootSetUp = '') => `onAdd() {
  const { Node2D, assets, Color } = sdk;
  const image = assets.image('sprite.png');
  const random = (size) => Math.random() * size;
  const kinds = Array.from({ length: 8 }, (_, i) => class extends Node2D { ['field' + i] = i; });
  this.addComponent(new sdk.CollisionWorld());
  const view = this.addChild(new sdk.WorldView({ ySort: true }));
  const hero = view.addChild(new Node2D({ x: 320, y: 180 }));
  hero.addComponent(new sdk.Velocity(0.3, 0.2));
  hero.addComponent(new sdk.CameraFollow({ smoothing: 0.2 }));
  ${rootSetUp}
  for (let i = 0; i < ${COUNT}; i++) {
    const node = view.addChild(new kinds[i % 8]({ x: random(640), y: random(360) }));
    const add = (component) => node.addComponent(component);
    ${setUp}
  }
}`;

const SCENES = {
  'music and looping sounds that fade and move': `hums = [];
    onAdd() { sdk.AudioBus.playMusic('a.mml', 1e4); for (let i = 0; i < 31; i++) this.hums.push(sdk.AudioBus.loopSound('a.mml')); }
    onUpdate() { for (let i = 0; i < 31; i++) this.hums[i].pan = Math.random(); }`,
  'moving, turning, colliding sprites': crowdOf(`
    add(new sdk.Velocity(random(50), random(50), { spin: i % 2 }));
    add(new sdk.ScreenWrap());
    add(new sdk.Sprite(image, { tint: i % 3 ? Color.WHITE : Color.RED, flipX: i % 5 === 0 }));
    add(i % 2 ? new sdk.CircleCollider(2.5) : new sdk.BoxCollider(3.5, 4)).onHit.connect(() => {});`),
  'animations, tweens, paths, timers and scripts': crowdOf(
    `add(new sdk.AnimatedSprite(set));
    add(new sdk.TimerComponent(0.1 + random(1))).onTimeout.connect(() => {});
    if (i % 2) add(new sdk.PathFollow(path, random(90), { loop: true, rotate: true }));
    else add(new sdk.Tweens()).to(node, { x: random(640), scale: 1.5 }, 1.3, { times: Infinity, yoyo: true, ease: ['inOutSine', 'outElastic', 'outBounce'][i % 3] });
    add(new sdk.Script(function* () { yield sdk.wait(1e6); }));`,
    `const set = new sdk.AnimationSet({ walk: { frames: image.tiles(8) } });
    const path = new sdk.Path([[0, 0], [600, 20.5], [300, 300], [0, 0]]);`,
  ),
  'ships, targets and particles': crowdOf(`
    add(new sdk.Velocity(random(9), random(9)));
    add(new sdk.ScreenWrap());
    add(new sdk.ThrustController());
    add(new sdk.ActionTrigger('fire', { cooldown: 0.2 }));
    if (i % 4 === 0) add(new sdk.CircleCollider(3));
    if (i % 4 === 1) add(new sdk.Targeting(20.5, i % 8 === 1 ? {} : { prefer: (a, b) => a.transform.x > b.transform.x }));
    if (i % 4 === 2) add(new sdk.ParticleEmitter({ rate: 20, life: 0.2, area: [i % 3, 4.5], image: i % 8 === 2 ? image : null }));`),
  'shapes, text and menus': crowdOf(
    `if (i % 4 === 0) node.addChild(new sdk.Label(text, { align: 'center', shadow: Color.BLACK }));
    if (i % 4 === 1) node.addChild(new Shapes());`,
    `sdk.I18n.load('en', { score: 'S %{n}' });
    const text = new sdk.Text('score', 'n').with(7);
    const slice = new sdk.NineSlice(image, 4);
    class Shapes extends Node2D {
      size = 3;
      onDraw(r) { r.rect(0.5, 0, this.size, 2, Color.RED); r.circle(0, 0, this.size); r.ring(0, 0, this.size); r.line(0, 0, this.size, 9); r.text(text.with(7), 0, 0); slice.draw(r, 0, 0, 20, 21); }
    }
    const menu = this.addChild(new sdk.Menu({ align: 'center' }));
    menu.button(text, () => {});
    menu.toggle(text, true, () => {}); menu.slider(text, 0.3, () => {}); menu.choice(text, [text, 'b'], 0, () => {});
    this.addChild(new sdk.DialogueBox()).say('Some words', { speaker: text });`,
  ),
  'bodies that walk, wander and jump on a map': crowdOf(
    `const body = sdk.CollisionBox.centered(7.5, 6);
    if (i % 3 === 0) { add(new sdk.PlatformerBody(body)).run = 0.7; continue; }
    add(new sdk.CharacterBody(body, { speed: 33.3 }));
    if (i % 3 === 1) add(new sdk.WanderController({ radius: 50.5 }));
    else add(new sdk.Navigator()).goTo(9000 + random(500), random(300));`,
    `const map = assets.tilemap('map.tmj');
    this.addComponent(new sdk.TileWorld(map));
    view.addChild(new sdk.TileMapNode(map));`,
  ),
  'bodies that ride platforms in a wind': crowdOf(
    `node.y = random(20);
    const body = add(new sdk.PlatformerBody(sdk.CollisionBox.centered(7.5, 6)));
    add(new Wind()).body = body;`,
    `const map = assets.tilemap('map.tmj');
    this.addComponent(new sdk.TileWorld(map));
    class Wind extends sdk.Component {
      body = null;
      onUpdate() { if (map.tileAt('floor', this.transform.x, this.transform.y) === null) this.body.push(0.5); }
    }
    for (let i = 0; i < 2; i++) {
      const lift = view.addChild(new Node2D({ x: i * 320, y: 100.5 }));
      lift.addComponent(new sdk.Platform(new sdk.CollisionBox({ width: 900, height: 8 })));
      lift.addComponent(new sdk.Tweens()).to(lift, { x: 50, y: 200 }, 1.3, { times: Infinity, yoyo: true });
    }`,
  ),
  'nodes in slow motion and in fast-forward': crowdOf(`
    add(new sdk.Velocity(random(9), random(9)));
    add(new sdk.TimeScale([0.3, 1.5, 2][i % 3]));`),
  'feelers that ask what tiles are round them': crowdOf(
    `add(new sdk.Velocity(random(9), random(9)));
    add(new sdk.ScreenWrap());
    add(new Feeler());`,
    `const map = assets.tilemap('map.tmj');
    class Feeler extends sdk.Component {
      isAtEdge = false;
      onUpdate() {
        const { x, y } = this.transform;
        this.isAtEdge = map.tileAt(0, x, y + 0.5) !== map.tileAt('floor', x - 4.5, y + 30) || map.tileAt(0, x + 4.5, y) !== null;
      }
    }`,
  ),
  'colliders and targets in a world that wraps': crowdOf(
    `add(new sdk.Velocity(random(50), random(50)));
    add(i % 8 ? new sdk.CircleCollider(2.5) : new sdk.Targeting(20.5));`,
    `view.isScene = true;
    view.addComponent(new sdk.CollisionWorld({ wrapWidth: 640, wrapHeight: 360 }));`,
  ),
  'a node drawn by hand': `stamp = new sdk.Node2D();
    onAdd() { this.stamp.addComponent(new sdk.Sprite(sdk.assets.image('sprite.png'))); }
    onDraw(r) { for (let i = 0; i < ${COUNT}; i++) this.stamp.draw(r); }`,
  'pooled bullets that come and go': crowdOf(
    '',
    `const pool = view.addComponent(new sdk.PoolComponent(() => {
      const node = new Node2D();
      for (const component of [new sdk.Velocity(601, 0.5), new sdk.DespawnOffscreen(), new sdk.Sprite(image), new sdk.CircleCollider(1.5)]) node.addComponent(component);
      return node;
    }));
    this.addComponent(new sdk.TimerComponent(1 / 3000)).onTimeout.connect(() => pool.spawn(0, random(360) | 0));`,
  ),
};

/** Open, with a floor along the bottom. */
const MAP = JSON.stringify({
  type: 'map',
  orientation: 'orthogonal',
  width: 600,
  height: 24,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: 'tiles', image: 'sprite.png', tilewidth: 16, tileheight: 16 }],
  layers: [
    {
      type: 'tilelayer',
      name: 'floor',
      width: 600,
      height: 24,
      properties: [{ name: 'solid', value: true, type: 'bool' }],
      data: Array.from({ length: 600 * 24 }, (_, i) => Number(i >= 600 * 23)),
    },
  ],
});

const idle = await bootInProcess(await handMade('rgame.onTick = () => {};'));
/** What calling into a realm costs Node itself. */
const overhead = allocationPerTick(() => idle.tick());

for (const [name, source] of Object.entries(SCENES)) {
  test(`${COUNT} nodes allocate under 1 KB a tick: ${name}`, async () => {
    const realm = await bootInProcess(
      await buildNode(source, { 'assets/sprite.png': disc(16), 'assets/a.mml': 'c', 'assets/map.tmj': MAP }),
    );
    const tick = () => realm.tick();
    let bytes = Infinity;
    // What runs only once a tick is optimised last, after some thousands of ticks.
    for (let round = 0; round < 60 && bytes >= LIMIT; round++) bytes = allocationPerTick(tick) - overhead;
    assert.ok(bytes < LIMIT, `${bytes} bytes a tick`);
  });
}
