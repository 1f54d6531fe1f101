import { registers } from '../../../console/spec/math/exact-arithmetic.ts';
import { sinCosInPlace } from '../../../console/spec/math/trigonometry.ts';
import { modulate } from '../../../console/spec/index.ts';
import { Color } from '../../util/color.ts';
import { checkKeys, notNegative, positive } from '../../util/options.ts';
import { Random } from '../../util/random.ts';
import { TIME_SLACK } from '../../util/time.ts';
import type { Image } from '../drawing/image.ts';
import type { Blend, Renderer } from '../drawing/renderer.ts';
import { Component } from '../scene/component.ts';
import { Vector } from '../scene/transform.ts';

/** One value, or the least and the most for each particle to be given a random one. */
export type Range = number | readonly [least: number, most: number];

export interface ParticleOptions {
  /** The most that are alive at once; more are not emitted. */
  readonly capacity: number;
  /** Particles a second while `isEmitting`. */
  readonly rate: number;
  /** Each particle starts anywhere in an upright rectangle of this size, centred on where it is emitted. */
  readonly area: readonly [width: number, height: number];
  /** Seconds. */
  readonly life: Range;
  readonly speed: Range;
  /** From the node's own angle. */
  readonly angle: Range;
  /** Pixels a second, each second, downward. */
  readonly gravity: number;
  /** The share of its speed that a particle loses each second, roughly. */
  readonly drag: number;
  /** At birth and at death: a square's side in pixels, or the image's scale. */
  readonly size: readonly [start: number, end: number];
  /** Gone through in turn over a particle's life. */
  readonly colors: readonly Color[];
  /** Whether a particle fades away over its life. */
  readonly fade: boolean;
  readonly image: Image | null;
  readonly blend: Blend;
  readonly z: number;
}

const DEFAULTS: Omit<ParticleOptions, 'size'> = {
  capacity: 256,
  rate: 0,
  area: [0, 0],
  life: 1,
  speed: 50,
  angle: [0, 2 * Math.PI],
  gravity: 0,
  drag: 0,
  colors: [Color.WHITE],
  fade: true,
  image: null,
  blend: 'normal',
  z: 0,
};

const enum Particle {
  X,
  Y,
  SpeedX,
  SpeedY,
  /** From 0 to 1. */
  Age,
  AgeRate,
  Numbers,
}

/** What is random about a new particle. */
const enum Roll {
  Life,
  Speed,
  Angle,
  X,
  Y,
  Numbers,
}

const source = new Vector();

/** Sparks, smoke and the like. Particles live in the world, so they stay behind when the node moves on. */
export class ParticleEmitter extends Component {
  isEmitting = true;
  /** How many are alive. */
  count = 0;
  private readonly options: ParticleOptions;
  private readonly particles: Float64Array;
  /** Least and span of each `Roll`. With no area, X and Y are left out, and stay 0. */
  private readonly ranges: Float64Array;
  private readonly rolled = new Float64Array(Roll.Numbers);
  private readonly random = new Random();
  private owed = 0;

  constructor(options: Partial<ParticleOptions> = {}) {
    super();
    checkKeys('ParticleEmitter', options, [...Object.keys(DEFAULTS), 'size']);
    this.options = { ...DEFAULTS, size: options.image ? [1, 1] : [2, 2], ...options };
    const { capacity, life, speed, angle, area, colors } = this.options;
    if (colors.length === 0) throw new RangeError('ParticleEmitter needs at least one colour');
    this.particles = new Float64Array(Math.floor(positive('capacity', capacity)) * Particle.Numbers);
    const width = notNegative("the area's width", area[0]);
    const height = notNegative("the area's height", area[1]);
    const ranges: Range[] = [life, speed, angle];
    if (width > 0 || height > 0) ranges.push([-width / 2, width / 2], [-height / 2, height / 2]);
    this.ranges = Float64Array.from(ranges.flatMap(startAndSpan));
    positive('life', this.ranges[0]);
  }

  /** Emits some at once from the node's origin. */
  burst(count: number): void {
    this.host.worldOrigin(source);
    this.emit(count);
  }

  /** Emits some at once from a point in the world, so that one emitter can serve a whole scene. */
  burstAt(x: number, y: number, count: number): void {
    source.x = x;
    source.y = y;
    this.emit(count);
  }

  override onDetach(): void {
    this.count = this.owed = 0;
  }

  override onUpdate(dt: number): void {
    const { particles } = this;
    const { gravity, drag, rate } = this.options;
    const kept = 1 / (1 + drag * dt);
    let end = 0;
    for (let at = 0; at < this.count * Particle.Numbers; at += Particle.Numbers) {
      const age = particles[at + Particle.Age] + particles[at + Particle.AgeRate] * dt;
      if (age + TIME_SLACK >= 1) continue;
      const speedX = (particles[end + Particle.SpeedX] = particles[at + Particle.SpeedX] * kept);
      const speedY = (particles[end + Particle.SpeedY] = (particles[at + Particle.SpeedY] + gravity * dt) * kept);
      particles[end + Particle.X] = particles[at + Particle.X] + speedX * dt;
      particles[end + Particle.Y] = particles[at + Particle.Y] + speedY * dt;
      particles[end + Particle.Age] = age;
      particles[end + Particle.AgeRate] = particles[at + Particle.AgeRate];
      end += Particle.Numbers;
    }
    this.count = (end / Particle.Numbers) | 0;
    if (this.isEmitting) this.owed += rate * dt;
    const due = (this.owed + TIME_SLACK) | 0;
    this.owed -= due;
    if (due > 0) this.burst(due);
  }

  override onDraw(r: Renderer): void {
    if (this.count === 0) return;
    const { particles } = this;
    const { size, colors, fade, image, blend, z } = this.options;
    const { painter } = r;
    const { args, pens } = painter;
    r.push();
    r.blend(blend);
    pens.pen.returnTo(pens.world);
    painter.writer.z = z;
    for (let at = 0; at < this.count * Particle.Numbers; at += Particle.Numbers) {
      const age = particles[at + Particle.Age];
      const side = size[0] + (size[1] - size[0]) * age;
      const { word } = colors[(age * colors.length) | 0];
      const color = fade ? modulate(word, ((255 - age * 255) << 24) | 0xff_ffff) : word;
      args[0] = particles[at + Particle.X] - (side * (image?.width ?? 1)) / 2;
      args[1] = particles[at + Particle.Y] - (side * (image?.height ?? 1)) / 2;
      args[2] = args[3] = side;
      if (image) painter.imageAt(image, color);
      else painter.rect(color);
    }
    r.pop();
  }

  private emit(count: number): void {
    const { particles, ranges, rolled, random } = this;
    let facing = 0;
    for (let branch = this.branch; branch !== null; branch = branch.worldParent) facing += branch.angle;
    for (
      let i = 0, at = this.count * Particle.Numbers;
      i < count && at < particles.length;
      i++, at += Particle.Numbers
    ) {
      // One call for them all: V8 would not inline five, and the rest would allocate.
      for (let j = 0; j < ranges.length; j += 2) rolled[j >> 1] = ranges[j] + ranges[j + 1] * random.next();
      const speed = rolled[Roll.Speed];
      registers[0] = rolled[Roll.Angle] + facing;
      sinCosInPlace();
      particles[at + Particle.X] = source.x + rolled[Roll.X];
      particles[at + Particle.Y] = source.y + rolled[Roll.Y];
      particles[at + Particle.SpeedX] = registers[1] * speed;
      particles[at + Particle.SpeedY] = registers[0] * speed;
      particles[at + Particle.Age] = 0;
      particles[at + Particle.AgeRate] = 1 / rolled[Roll.Life];
      this.count++;
    }
  }
}

function startAndSpan(range: number | readonly [number, number]): [number, number] {
  return typeof range === 'number' ? [range, 0] : [range[0], range[1] - range[0]];
}
