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
  /** How far along it is, in pixels. */
  distance = 0;
  isFinished = false;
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

  /** From 0 to 1. */
  get progress(): number {
    return this.path.length > 0 ? this.distance / this.path.length : Number(this.isFinished);
  }

  /** Goes back to the start, as it does by itself whenever its node enters the tree. */
  restart(path: Path = this.path): void {
    this.path = path;
    this.distance = this.segment = this.segmentStart = 0;
    this.isFinished = false;
    this.place();
  }

  override onAttach(): void {
    this.restart();
  }

  override onUpdate(dt: number): void {
    if (this.isFinished) return;
    const { length } = this.path;
    this.distance = Math.max(0, this.distance + this.speed * dt);
    const isAtEnd = this.distance + TIME_SLACK >= length;
    if (isAtEnd) {
      this.isFinished = !this.loops || length === 0;
      this.distance = this.isFinished ? length : Math.max(0, this.distance - length) % length;
    }
    this.place();
    if (isAtEnd) this.onFinished.emit();
  }

  private place(): void {
    const { path, transform } = this;
    const { xs, ys, lengths } = path;
    if (this.distance < this.segmentStart || this.segment > path.count - 2) this.segment = this.segmentStart = 0;
    while (this.segment < path.count - 2 && this.distance >= this.segmentStart + lengths[this.segment]) {
      this.segmentStart += lengths[this.segment++];
    }
    const { segment } = this;
    const length = lengths[segment];
    const runX = xs[segment + 1] - xs[segment];
    const runY = ys[segment + 1] - ys[segment];
    const toGo = this.isFinished || length === 0 ? 0 : 1 - (this.distance - this.segmentStart) / length;
    transform.x = xs[segment + 1] - runX * toGo;
    transform.y = ys[segment + 1] - runY * toGo;
    if (this.rotates && length > 0) transform.angle = path.angles[segment];
  }
}
