import { checkKeys } from '../../util/options.ts';
import { Random } from '../../util/random.ts';
import { Component } from '../scene/component.ts';
import { CharacterBody } from './character-body.ts';

export interface WanderOptions {
  /** How far from where it started it strays before turning back; any distance when left out. */
  readonly radius?: number;
  /** About how many seconds it walks, and rests, at a time. */
  readonly walk?: number;
  readonly rest?: number;
}

/** Strolls its node's CharacterBody about at random, resting in between. */
export class WanderController extends Component {
  private isEnabled = true;
  private body: CharacterBody | null = null;
  private homeX = 0;
  private homeY = 0;
  private isWalking = false;
  private remaining = 0;
  private readonly random = new Random();
  private readonly radius: number;

  constructor(private readonly options: WanderOptions = {}) {
    super();
    checkKeys('WanderController', options, ['radius', 'walk', 'rest']);
    this.radius = options.radius ?? Infinity;
  }

  /** False stops the body, and leaves it to others to steer. */
  get enabled(): boolean {
    return this.isEnabled;
  }
  set enabled(value: boolean) {
    if (this.isEnabled && !value) this.rest();
    this.isEnabled = value;
  }

  override onAttach(): void {
    this.body = this.node.requireComponent(CharacterBody);
    this.homeX = this.transform.x;
    this.homeY = this.transform.y;
    this.rest();
  }

  override onUpdate(dt: number): void {
    const { body, transform } = this;
    if (!this.isEnabled || body === null) return;
    const awayX = transform.x - this.homeX;
    const awayY = transform.y - this.homeY;
    const isFar = awayX * awayX + awayY * awayY > this.radius * this.radius;
    const isStraying = isFar && awayX * body.directionX + awayY * body.directionY > 0;
    this.remaining -= dt;
    if (this.isWalking && (this.remaining <= 0 || isStraying || body.isBlockedX || body.isBlockedY)) this.rest();
    else if (this.remaining <= 0) this.walk(body, isFar);
  }

  /** One of eight ways; when far out, one of those that lead back. */
  private walk(body: CharacterBody, isFar: boolean): void {
    const way = (this.random.int(0, 7) + 5) % 9;
    const x = (way % 3) - 1;
    const y = ((way / 3) | 0) - 1;
    const leadsAway = (this.transform.x - this.homeX) * x + (this.transform.y - this.homeY) * y > 0;
    if (isFar && leadsAway) body.steer(0 - x, 0 - y);
    else body.steer(x, y);
    body.isBlockedX = body.isBlockedY = false;
    this.isWalking = true;
    this.remaining = (this.options.walk ?? 1) * (0.5 + this.random.next());
  }

  private rest(): void {
    this.body?.steer(0, 0);
    this.isWalking = false;
    this.remaining = (this.options.rest ?? 1.5) * (0.5 + this.random.next());
  }
}
