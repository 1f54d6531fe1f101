// A frame moves every sprite, bounces it off the edges, draws it and presents.
import { buildNode } from '../support/carts.ts';
import { compareFrames } from './frames.ts';
import { disc } from './shared.ts';

const LOOKS = {
  plain: 'r.imageAt(image, x, y)',
  turned: 'r.image(image, x + 8, y + 8, (i + this.frame) * (Math.PI / 180), 0.75 + (i % 4) / 4, 0.75 + (i % 4) / 4)',
  tinted: 'r.imageAt(image, x, y, 1, 1, this.tints[i % 8])',
  translucent: 'r.imageAt(image, x, y, 1, 1, this.faint)',
  sorted: 'r.imageAt(image, x, y, 1, 1, undefined, y)',
};

export const spriteCart = (count, size, look) =>
  buildNode(
    `image = sdk.assets.image('sprite.png');
    tints = Array.from({ length: 8 }, (_, i) => new sdk.Color(255, i * 32, 128));
    faint = sdk.Color.WHITE.withAlpha(128);
    frame = 0;
    movers = Array.from({ length: ${count} }, () => ({ x: Math.random() * ${640 - size}, y: Math.random() * ${360 - size}, dx: Math.random() * 4 - 2, dy: Math.random() * 4 - 2 }));
    onUpdate() {
      this.frame++;
      for (const mover of this.movers) {
        mover.x += mover.dx;
        mover.y += mover.dy;
        if (mover.x < 0 || mover.x > ${640 - size}) mover.dx = -mover.dx;
        if (mover.y < 0 || mover.y > ${360 - size}) mover.dy = -mover.dy;
      }
    }
    onDraw(r) {
      const { image, movers } = this;
      for (let i = 0; i < movers.length; i++) {
        const { x, y } = movers[i];
        ${LOOKS[look]};
      }
    }`,
    { 'assets/sprite.png': disc(size) },
  );

async function* compare(display, { count = 10_000, size = 16, look = 'plain', frames = 260, onGpuToo = false }) {
  yield* compareFrames(display, {
    work: `${count.toLocaleString('en')} sprites${size === 16 ? '' : ` of ${size} px`}${look === 'plain' ? '' : `, ${look}`}`,
    cart: await spriteCart(count, size, look),
    files: { 'sprite.png': disc(size) },
    scene: ['sprites', count, size, look],
    frames,
    onGpuToo,
  });
}

export async function* benchSprites(display) {
  for (const [count, frames] of [
    [100, 1500],
    [1000, 800],
    [10_000, 260],
    [50_000, 120],
  ])
    yield* compare(display, { count, frames, onGpuToo: true });
}

export async function* benchSizes(display) {
  for (const size of [8, 32, 64]) yield* compare(display, { size, count: size < 64 ? 10_000 : 5000, frames: 200 });
}

export async function* benchLooks(display) {
  for (const look of ['turned', 'tinted', 'translucent', 'sorted']) yield* compare(display, { look });
}
