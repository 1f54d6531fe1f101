import { checkKeys } from '../../util/options.ts';
import type { Path } from '../../util/path.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import { Component } from '../scene/component.ts';

export interface PathFollowOptions {
  /** Start again from the first waypoint at the end. */
  readonly loop?: boolean;
  /** Turn the node to face along the path. */
  readonly rotate?: boolean;
}

/** Walks its node along a path in the parent's space, at `speed` pixels a second. */
export class PathFollow extends Component {
  /** On reaching the end; with `loop`, on each lap. */
  readonly onFinished: Signal = new Signal();
  isFinished = false;
  private along = 0;
  private direction = 0;
  /** Whether `distance` has been set since the node last left the tree. */
  private isPreset = false;
  private segment = 0;
  private segmentStart = 0;
  private readonly loops: boolean;
  private readonly rotates: boolean;

  constructor(
    public path: Path,
    public speed: number,
    options: PathFollowOptions = {},
  ) {
    super();
    checkKeys('PathFollow', options, ['loop', 'rotate']);
    this.loops = options.loop ?? false;
    this.rotates = options.rotate ?? false;
  }

  /** How far along it is, in pixels. Set while the node is outside the tree, it is where the next walk starts. */
  get distance(): number {
    return this.along;
  }
  set distance(pixels: number) {
    this.along = pixels;
    this.isPreset = true;
  }

  /** The path's angle where the node is, in the parent's space, with or without `rotate`. */
  get heading(): number {
    return this.direction;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.path.length > 0 ? this.along / this.path.length : Number(this.isFinished);
  }

  /** Starts again, and moves the node at once. It does this by itself whenever its node enters the tree. */
  restart(path: Path = this.path, distance: number = 0): void {
    this.path = path;
    const { length } = path;
    this.distance = Math.max(0, this.loops && length > 0 ? distance % length : Math.min(distance, length));
    this.segment = this.segmentStart = 0;
    this.isFinished = false;
    this.place();
  }

  override onAttach(): void {
    this.restart(this.path, this.isPreset ? this.along : 0);
  }

  override onDetach(): void {
    this.isPreset = false;
  }

  override onUpdate(dt: number): void {
    if (this.isFinished) return;
    const { length } = this.path;
    this.along = Math.max(0, this.along + this.speed * dt);
    const isAtEnd = this.along + TIME_SLACK >= length;
    if (isAtEnd) {
      this.isFinished = !this.loops || length === 0;
      this.along = this.isFinished ? length : Math.max(0, this.along - length) % length;
    }
    this.place();
    if (isAtEnd) this.onFinished.emit();
  }

  private place(): void {
    const { path, transform } = this;
    const { xs, ys, lengths } = path;
    if (this.along < this.segmentStart || this.segment > path.count - 2) this.segment = this.segmentStart = 0;
    while (this.segment < path.count - 2 && this.along >= this.segmentStart + lengths[this.segment]) {
      this.segmentStart += lengths[this.segment++];
    }
    const { segment } = this;
    const length = lengths[segment];
    const runX = xs[segment + 1] - xs[segment];
    const runY = ys[segment + 1] - ys[segment];
    const toGo = this.isFinished || length === 0 ? 0 : 1 - (this.along - this.segmentStart) / length;
    transform.x = xs[segment + 1] - runX * toGo;
    transform.y = ys[segment + 1] - runY * toGo;
    if (length === 0) return;
    this.direction = path.angles[segment];
    if (this.rotates) transform.angle = this.direction;
  }
}
