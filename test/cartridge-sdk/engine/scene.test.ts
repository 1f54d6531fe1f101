import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dice } from '../../support/display-lists.ts';
import {
  Actions,
  BLACK,
  BLUE,
  box,
  Color,
  Component,
  component,
  GREEN,
  node,
  Node2D,
  picture,
  RED,
  record,
  SceneStack,
  slot,
  start,
  Z,
} from '../../support/engine.ts';
import { near } from '../../support/near.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

const logging = (log, name, hooks) =>
  Object.fromEntries(hooks.map((hook) => [hook, () => log.push(`${name}.${hook.slice(2).toLowerCase()}`)]));
const PHASES = ['onControl', 'onUpdate', 'onDraw'];

function family(log, nodeHooks, componentHooks) {
  const [parent, first, second] = ['parent', 'first', 'second'].map((name) => node(logging(log, name, nodeHooks)));
  for (const name of ['a', 'b']) parent.addComponent(component(logging(log, name, componentHooks)));
  parent.addChild(first);
  parent.addChild(second);
  return parent;
}

test("each phase runs a node's components, then its hook, then its children", () => {
  const log = [];
  start(family(log, PHASES, PHASES)).tick();
  assert.deepEqual(
    log,
    ['control', 'update', 'draw'].flatMap((phase) =>
      ['a', 'b', 'parent', 'first', 'second'].map((name) => `${name}.${phase}`),
    ),
  );
});

test('leaving the tree mirrors entering it', () => {
  const log = [];
  const parent = family(log, ['onAdd', 'onRemove'], ['onAttach', 'onDetach']);
  const root = node();
  root.addChild(parent);
  assert.deepEqual(log, []);
  root.enterTree().removeChild(parent);
  assert.equal(
    log.join(' '),
    'a.attach b.attach parent.add first.add second.add second.remove first.remove parent.remove b.detach a.detach',
  );
});

test('what a hook adds while entering is entered once, in order', () => {
  const log = [];
  const root = node({
    onAdd() {
      this.addChild(node(logging(log, 'child', ['onAdd'])));
      this.addComponent(component(logging(log, 'late', ['onAttach'])));
      log.push('root.add');
    },
  });
  root.enterTree();
  assert.deepEqual(log, ['late.attach', 'root.add', 'child.add']);
});

test('paused skips control and update below it; hidden skips only drawing', () => {
  const log = [];
  const { root, tick } = start();
  const middle = root.addChild(new Node2D({ paused: true }));
  middle.addChild(node(logging(log, 'n', PHASES)));
  tick();
  Object.assign(middle, { paused: false, visible: false });
  tick();
  assert.deepEqual(log, ['n.draw', 'n.control', 'n.update']);
});

test('queueFree waits for the end of update, and the node is not drawn', () => {
  const log = [];
  const { root, tick } = start();
  const doomed = root.addChild(
    node({ ...logging(log, 'n', ['onUpdate', 'onDraw', 'onRemove']), onControl: () => doomed.queueFree() }),
  );
  doomed.queueFree();
  assert.ok(doomed.isQueuedForFree && doomed.isInTree);
  tick(2);
  assert.deepEqual([log, doomed.parent, doomed.isQueuedForFree], [['n.update', 'n.remove'], null, false]);
});

test('a node moved to another parent after queueFree lives on', () => {
  const { root, tick } = start();
  const [moved, other] = [root.addChild(node()), root.addChild(node())];
  moved.queueFree();
  other.addChild(moved);
  tick();
  assert.equal(moved.parent, other);
});

test('whatever hooks do to the tree, an untouched node updates exactly once and no node twice', () => {
  forAll([fc.nat()], (seed) => {
    const { pick, int } = dice(seed);
    const { root, tick } = start();
    const [all, updates, touched] = [[], new Map(), new Set()];
    const below = (top) => [top, ...top.children.flatMap(below)];
    const meddle = () => {
      const [subject, parent] = [pick(all), pick([root, ...all])];
      const action = int(0, 7);
      if (action > 3 || below(subject).includes(parent)) return;
      for (const each of action < 3 ? below(subject) : []) touched.add(each);
      if (action === 0) subject.queueFree();
      else if (action === 1) subject.parent?.removeChild(subject);
      else if (action === 2) parent.addChild(subject);
      else void subject.children;
    };
    const make = () => ({
      depth: 0,
      onAdd() {
        assert.equal(++this.depth, 1);
      },
      onRemove() {
        assert.equal(--this.depth, 0);
      },
      onUpdate() {
        assert.ok(this.isInTree);
        updates.set(this, (updates.get(this) ?? 0) + 1);
        meddle();
      },
    });
    for (let i = 0; i < 14; i++) all.push(pick([root, root, ...all]).addChild(node(make())));
    for (let round = 0; round < 4; round++) {
      const before = all.filter((each) => each.isInTree);
      updates.clear();
      touched.clear();
      tick();
      for (const each of before) assert.ok(touched.has(each) ? (updates.get(each) ?? 0) <= 1 : updates.get(each) === 1);
      const inTree = below(root).slice(1);
      assert.deepEqual(new Set(inTree), new Set(all.filter((each) => each.isInTree && each.depth === 1)));
      assert.equal(new Set(inTree).size, inTree.length);
    }
  });
});

test('a node added during control sits out that control, and then takes part', () => {
  const log = [];
  const root = node({ onControl: () => root.children.length === 0 && root.addChild(node(logging(log, 'n', PHASES))) });
  start(root).tick();
  assert.deepEqual(log, ['n.update', 'n.draw']);
});

test('a cycle, or a child that is no node, is refused', () => {
  const parent = node();
  assert.throws(() => parent.addChild(node()).addChild(parent), /below itself/);
  assert.throws(() => parent.addChild(new Component()), /addComponent/);
  assert.throws(() => new Node2D({ visable: false }), /Did you mean 'visible'/);
});

class Health extends Component {}
class Shield extends Health {}

test('components sit in slots by class or by name', () => {
  const holder = node();
  const SPARE = slot('spare');
  const shield = holder.addComponent(new Shield());
  assert.deepEqual(
    [holder.getComponent(Shield), holder.getComponent(Health), holder.getComponent(SceneStack)],
    [shield, shield, null],
  );
  assert.throws(() => holder.addComponent(new Shield()), /already; give this one a slot name/);
  const spare = holder.addComponent(new Shield(), SPARE);
  assert.ok(holder.getComponent(SPARE) === spare && holder.getComponent(Shield) === shield);
  assert.throws(() => holder.getComponent(Health), /both Shield and spare/);
  assert.throws(() => holder.requireComponent('spair'), /no component spair. Did you mean 'spare'/);
  assert.throws(() => holder.removeComponent(spare).node, /on no node/);
  assert.equal(holder.getComponent(SPARE), null);
});

test('a component removed during a phase is not run in it', () => {
  const log = [];
  const { root, tick } = start();
  root.addComponent(component({ onUpdate: () => root.removeComponent(second) }));
  const second = root.addComponent(component(logging(log, 'second', ['onUpdate', 'onDetach'])));
  tick();
  assert.deepEqual(log, ['second.detach']);
});

test("anchors are found by walking up, and a scene's system hides the root's", () => {
  const [root, scene, leaf] = [node(), node(), node()];
  scene.addChild(leaf);
  assert.ok(leaf.root === scene && leaf.scene === null);
  assert.throws(() => leaf.system(Health), /no Health system; look it up in onAdd/);
  const global = root.addComponent(new Health());
  root.addComponent(new SceneStack()).push(scene);
  assert.ok(leaf.root === root && leaf.scene === scene && scene.scene === scene && leaf.system(Health) === global);
  const local = scene.addComponent(new Health());
  assert.ok(leaf.system(Health) === local && root.system(Health) === global && leaf.findSystem(Shield) === null);
});

test('world coordinates follow position, angle and scale, and agree with what is drawn', () => {
  const { root, tick } = start();
  const child = root
    .addChild(new Node2D({ x: 100, y: 50, angle: Math.PI / 2, scale: 2 }))
    .addChild(box(Color.RED, { x: 10, y: 5 }));
  near([child.worldX, child.worldY, child.worldAngle], [90, 70, Math.PI / 2]);
  near(Object.values(child.toWorld(4, 4, {})), [82, 78]);
  near(Object.values(child.toLocal(82, 78, {})), [4, 4]);
  tick();
  assert.deepEqual(picture().boxOf(RED), [82, 70, 8, 8]);
});

test("z adds up the tree, and a node's changes to the renderer end with it", () => {
  const { root, tick } = start();
  root.addChild(node({ z: 1 })).addChild(box(Color.RED, { z: 1 }));
  root.addChild(box(Color.GREEN, { z: 1.5 }));
  const sloppy = root.addChild(node({ onDraw: (r) => [r.translate(20, 0), r.push(), r.tint(Color.BLUE)] }));
  sloppy.addChild(box(Color.WHITE));
  root.addChild(box(Color.GREEN, { x: 40 }));
  tick();
  assert.deepEqual(
    [0, 20, 40].map((x) => picture().at(x, 0)),
    [RED, BLUE, GREEN],
  );
});

test('ySort draws by y, ties in the order added, as children come, go and move', () => {
  const { int, pick } = dice(3);
  const { root, tick } = start(new Node2D({ ySort: true }));
  const order = [];
  for (let round = 0; round < 60; round++) {
    for (let i = 0; i < 3; i++)
      root.addChild(
        node({
          onDraw() {
            order.push(this);
          },
        }),
      );
    root.addChild(pick(root.children));
    pick(root.children).queueFree();
    for (const child of root.children) if (int(0, 2) === 0) child.y = int(0, 9);
    order.length = 0;
    tick();
    assert.ok(
      root.children
        .toSorted((a, b) => a.y - b.y)
        .every((child, i, all) => order[i] === child && order.length === all.length),
    );
  }
});

test('a tree runs by hand, with one Actions for everybody', () => {
  const seen = [];
  const root = node({
    inputOwner: 2,
    onControl: (actions) => seen.push(actions.axis('move_x')),
    onUpdate: (dt) => seen.push(dt),
  });
  root.control(new Actions({ axes: { move_x: 0.5 } }));
  root.update(0.25);
  assert.deepEqual(seen, [0.5, 0.25]);
});

function stacked() {
  const game = start();
  return { ...game, stack: game.root.addComponent(new SceneStack()) };
}

test('only the top scene runs; those below draw behind it, HUD and all', () => {
  const log = [];
  const { stack, tick } = stacked();
  const changes = record(stack.onChange);
  const lower = stack.push(box(Color.RED, { z: Z.HUD, ...logging(log, 'lower', ['onUpdate', 'onRemove']) }, 8));
  const upper = stack.push(box(Color.GREEN, logging(log, 'upper', ['onUpdate', 'onRemove'])));
  tick();
  assert.deepEqual([picture().at(0, 0), picture().at(6, 6), lower.paused], [GREEN, RED, false]);
  const third = stack.replace(box(Color.BLUE), { opaque: true });
  tick();
  assert.deepEqual([picture().at(0, 0), picture().at(6, 6)], [BLUE, BLACK]);
  third.queueFree();
  tick(2);
  stack.pop();
  stack.pop();
  assert.deepEqual(log, ['upper.update', 'upper.remove', 'lower.update', 'lower.remove']);
  assert.ok(stack.size === 0 && changes[0] === lower && changes[1] === upper && changes.at(-1) === null);
});

test('a fade pauses the old scene, changes at its darkest, and lifts', () => {
  const { stack, tick } = stacked();
  let updates = 0;
  const old = stack.push(box(Color.RED, { onUpdate: () => updates++ }));
  const next = stack.replace(box(Color.GREEN, { z: Z.MENU }), { fade: 1 });
  tick(15);
  near(picture().at(0, 0), [127, 0, 0], 1);
  tick(14);
  assert.ok(stack.current === old && updates === 0);
  tick();
  assert.ok(stack.current === next);
  assert.deepEqual(picture().at(0, 0), BLACK);
  tick(30);
  assert.deepEqual([picture().at(0, 0), stack.isFading], [GREEN, false]);
});

test('changes asked for during a fade keep their order', () => {
  const { stack } = stacked();
  const first = stack.push(node(), { fade: 1 });
  stack.push(node());
  stack.pop();
  assert.ok(stack.size === 1 && stack.current === first);
});

test('replaceAll takes every scene off, top first, in one change at the darkest of its fade', () => {
  const log = [];
  const { stack, tick } = stacked();
  for (const name of ['play', 'pause']) stack.push(node(logging(log, name, ['onUpdate', 'onRemove'])));
  const changes = record(stack.onChange);
  const title = stack.replaceAll(node(logging(log, 'title', ['onAdd'])), { fade: 1 });
  tick(29);
  assert.deepEqual([stack.size, log], [2, []]);
  tick();
  assert.deepEqual([stack.size, log], [1, ['pause.remove', 'play.remove', 'title.add']]);
  assert.ok(changes.length === 1 && changes[0] === title);
});
