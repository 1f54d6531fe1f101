// Circles of radius 2 to 6 that move, bounce off the world's edges, and have every contact reported.
import { System } from 'detect-collisions';
import { buildNode } from '../support/carts.ts';
import { bootInProcess, timeTicks } from './engine-tick.ts';
import { medians } from './shared.ts';

export const cartOf = (count, side) =>
  buildNode(`hits = 0;
    movers = [];
    onAdd() {
      this.addComponent(new sdk.CollisionWorld());
      const onHit = () => this.hits++;
      for (let i = 0; i < ${count}; i++) {
        const node = this.addChild(new sdk.Node2D({ x: Math.random() * ${side}, y: Math.random() * ${side} }));
        node.addComponent(new sdk.CircleCollider(2 + Math.random() * 4)).onHit.connect(onHit);
        this.movers.push({ place: node.transform, dx: Math.random() * 2 - 1, dy: Math.random() * 2 - 1 });
      }
    }
    onUpdate() {
      for (const mover of this.movers) {
        const { place } = mover;
        place.x += mover.dx;
        place.y += mover.dy;
        if (place.x < 0 || place.x > ${side}) mover.dx = -mover.dx;
        if (place.y < 0 || place.y > ${side}) mover.dy = -mover.dy;
      }
    }`);

function peerStep(count, side) {
  const system = new System();
  const movers = Array.from({ length: count }, () => ({
    body: system.createCircle({ x: Math.random() * side, y: Math.random() * side }, 2 + Math.random() * 4),
    dx: Math.random() * 2 - 1,
    dy: Math.random() * 2 - 1,
  }));
  const tally = { hits: 0 };
  const onHit = () => void tally.hits++;
  return () => {
    for (const mover of movers) {
      const { body } = mover;
      body.setPosition(body.x + mover.dx, body.y + mover.dy, false);
      if (body.x < 0 || body.x > side) mover.dx = -mover.dx;
      if (body.y < 0 || body.y > side) mover.dy = -mover.dy;
    }
    system.update();
    system.checkAll(onHit);
  };
}

export async function* benchCollisions() {
  for (const [count, side, ticks] of [
    [200, 400, 2000],
    [5000, 2000, 100],
    [5000, 700, 100],
    [20_000, 4000, 20],
  ]) {
    const cart = await cartOf(count, side);
    const ours = async () => {
      const realm = await bootInProcess(cart);
      return timeTicks(() => realm.tick(), ticks * 4);
    };
    const times = await medians({ ours, peer: () => timeTicks(peerStep(count, side), ticks) });
    yield {
      work: `${count.toLocaleString('en')} moving circles in ${side}×${side}, a tick`,
      ms: times.ours,
      peers: { 'detect-collisions': times.peer },
    };
  }
}
