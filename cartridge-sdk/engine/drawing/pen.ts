import { registers } from '../../../console/spec/math/exact-arithmetic.ts';
import { sinCosInPlace } from '../../../console/spec/math/trigonometry.ts';
import { BlendMode, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';

/** The first pixel whose centre lies at or after `position`. Everything that lands on whole pixels rounds this way. */
export function snap(position: number): number {
  return Math.ceil(position - 0.5);
}

/** The state that drawing calls go through. A local point lands at (a x + c y + tx, b x + d y + ty). */
export class Pen {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;
  /** The part of `tx` and `ty` that came from `translate`, and not from where the nodes are. */
  shiftX = 0;
  shiftY = 0;
  /** Whether the transform only moves things. */
  isPlain = true;
  z = 0;
  tint = -1;
  blend: BlendMode = BlendMode.Normal;
  left = 0;
  top = 0;
  right: number = SCREEN_WIDTH;
  bottom: number = SCREEN_HEIGHT;
  /** Changes with the clip, so that one comparison tells whether that has. */
  clipId = 0;
  /** On a saved pen: whether `push` saved it. */
  isPushed = false;

  copyTransform(other: Pen): void {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.d = other.d;
    this.tx = other.tx;
    this.ty = other.ty;
    this.shiftX = other.shiftX;
    this.shiftY = other.shiftY;
    this.isPlain = other.isPlain;
  }

  copy(other: Pen): void {
    this.copyTransform(other);
    this.z = other.z;
    this.tint = other.tint;
    this.blend = other.blend;
    this.left = other.left;
    this.top = other.top;
    this.right = other.right;
    this.bottom = other.bottom;
    this.clipId = other.clipId;
  }

  translate(x: number, y: number): void {
    const across = this.a * x + this.c * y;
    const down = this.b * x + this.d * y;
    this.tx += across;
    this.ty += down;
    this.shiftX += across;
    this.shiftY += down;
  }

  /** Goes back to an outer pen's transform, but keeps what `translate` has added since. */
  returnTo(outer: Pen): void {
    const { shiftX, shiftY } = this;
    this.copyTransform(outer);
    this.tx += shiftX - outer.shiftX;
    this.ty += shiftY - outer.shiftY;
    this.shiftX = shiftX;
    this.shiftY = shiftY;
  }

  /** Rotates and then scales by the three numbers from `at`: angle, x scale and y scale. */
  turn(values: Float64Array, at: number): void {
    registers[0] = values[at];
    sinCosInPlace();
    const sin = registers[0];
    const cos = registers[1];
    const { a, b, c, d } = this;
    this.a = (a * cos + c * sin) * values[at + 1];
    this.b = (b * cos + d * sin) * values[at + 1];
    this.c = (c * cos - a * sin) * values[at + 2];
    this.d = (d * cos - b * sin) * values[at + 2];
    this.isPlain = this.a === 1 && this.d === 1 && this.b === 0 && this.c === 0;
  }
}

// V8 lays a class out anew each time a field first holds a fraction, and code that has met many layouts stays slow
// and allocates. One pen full of fractions settles the layout before any code has run.
Object.assign(new Pen(), { a: 0.5, b: 0.5, c: 0.5, d: 0.5, tx: 0.5, ty: 0.5, shiftX: 0.5, shiftY: 0.5, z: 0.5 });

const FRESH = new Pen();
const MAX_DEPTH = 4096;

/**
 * The pen, and the saved pens behind it. Each node draws in a scope that undoes its changes. Most nodes change nothing
 * but the position, so a scope saves the pen only when something first asks to change it.
 */
export class PenStack {
  readonly pen: Pen = new Pen();
  depth = 0;
  /** The depth at which the current scope began. */
  floor = 0;
  /** Holds the transform of the world that is being drawn. Views change it. */
  world: Pen = FRESH;
  private readonly saved: Pen[] = [];

  reset(): void {
    this.pen.copy(FRESH);
    this.world = FRESH;
    this.depth = this.floor = 0;
  }

  /** The pen, once it is safe to change. */
  edit(): Pen {
    if (this.depth === this.floor) this.save(false);
    return this.pen;
  }

  push(): void {
    this.save(true);
  }

  pop(): void {
    if (this.depth === this.floor || !this.saved[this.depth - 1].isPushed)
      throw new Error('pop() has no push() to undo');
    this.unwindTo(this.depth - 1);
  }

  unwindTo(depth: number): void {
    this.pen.copy(this.saved[depth]);
    this.depth = depth;
  }

  private save(isPushed: boolean): void {
    if (this.depth === MAX_DEPTH) throw new RangeError(`more than ${MAX_DEPTH} push() calls have no pop()`);
    const saved = (this.saved[this.depth++] ??= new Pen());
    saved.copy(this.pen);
    saved.isPushed = isPushed;
  }
}
