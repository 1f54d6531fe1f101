import {
  AnimatedSprite,
  CircleCollider,
  Color,
  Node2D,
  type Path,
  PathFollow,
  type Renderer,
  TimerComponent,
} from 'rgame-console/sdk';
import { type BugKind, type BugName, BUGS } from '../rules/bugs.ts';
import { FROST, INK, JAM, LEAF } from '../style.ts';
import { HEADINGS, walksOf } from './bug-pictures.ts';
import { Effects } from './effects.ts';
import { Stores } from './stores.ts';
import type { Swarm } from './swarm.ts';

const CHILLED = new Color(165, 220, 255);
const CHILL_SECONDS = 1.5;
const BROOD_SECONDS = 6;
const BROOD_SIZE = 4;
/** The speed at which the walk plays as it was drawn. */
const WALKING_SPEED = 34;

export class Bug extends Node2D {
  readonly kind: BugKind;
  readonly follow: PathFollow;
  health = 0;
  fullHealth = 0;
  private toughness = 1;
  private slowing = 0;
  private readonly sprite: AnimatedSprite;
  private readonly chill = this.addComponent(
    new TimerComponent(CHILL_SECONDS, { repeat: false, autostart: false }),
    'chill',
  );
  private readonly flash = this.addComponent(new TimerComponent(0.08, { repeat: false, autostart: false }), 'flash');

  constructor(
    readonly name: BugName,
    private readonly swarm: Swarm,
  ) {
    super();
    this.kind = BUGS[name];
    this.z = this.kind.flies ? 2 : Number(name === 'king');
    this.sprite = this.addComponent(new AnimatedSprite(walksOf(name)));
    this.follow = this.addComponent(new PathFollow(swarm.flight, 0));
    this.follow.onFinished.connect(() => this.feast());
    this.addComponent(new CircleCollider(name === 'king' ? 12 : 4, { layer: this.kind.flies ? 'air' : 'ground' }));
    if (name === 'king') this.addComponent(new TimerComponent(BROOD_SECONDS)).onTimeout.connect(() => this.callBrood());
  }

  get isAlive(): boolean {
    return this.isInTree && !this.isQueuedForFree;
  }

  /** Where shots strike it. */
  get bodyY(): number {
    return this.y - this.kind.height / 2 + 2;
  }

  /** How far it still has to go. */
  get wayLeft(): number {
    return this.follow.path.length - this.follow.distance;
  }

  setOut(toughness: number, path: Path, distance: number): void {
    this.toughness = toughness;
    this.health = this.fullHealth = this.kind.health * toughness;
    this.chill.stop();
    this.flash.stop();
    this.follow.restart(path, distance);
    this.follow.speed = this.kind.speed;
  }

  hurt(damage: number, piercesArmour: boolean = false): void {
    if (!this.isAlive) return;
    this.health -= piercesArmour ? damage : damage * (1 - (this.kind.armour ?? 0));
    this.flash.start();
    if (this.health > 0) return;
    this.system(Stores).gold += this.kind.bounty;
    const effects = this.system(Effects);
    effects.squash(this.x, this.bodyY, this.name === 'king');
    effects.showGold(this.x, this.y - this.kind.height, this.kind.bounty);
    this.queueFree();
  }

  /** A weaker chill neither replaces a stronger one nor keeps it going. */
  slow(share: number): void {
    const felt = this.name === 'king' ? share / 2 : share;
    if (this.chill.isRunning && felt < this.slowing) return;
    this.slowing = felt;
    this.chill.start();
  }

  override onUpdate(dt: number): void {
    const { kind, sprite, follow } = this;
    follow.speed = kind.speed * (this.chill.isRunning ? 1 - this.slowing : 1);
    if (kind.healing) this.health = Math.min(this.fullHealth, this.health + this.fullHealth * kind.healing * dt);
    sprite.play(HEADINGS[Math.round((follow.heading * 4) / Math.PI) & 7]);
    sprite.animator.speed = follow.speed / WALKING_SPEED;
    sprite.tint = this.chill.isRunning ? CHILLED : Color.WHITE;
  }

  override onDraw(r: Renderer): void {
    if (this.flash.isRunning) {
      // A tint can only darken, so the flash is the same picture added to itself.
      r.push();
      r.blend('add');
      this.sprite.onDraw(r);
      r.pop();
    }
    if (this.health >= this.fullHealth) return;
    const width = this.name === 'king' ? 40 : 14;
    const share = this.health / this.fullHealth;
    const top = -this.kind.height - 3;
    r.rect(-width / 2 - 1, top - 1, width + 2, 4, INK, 5);
    r.rect(-width / 2, top, Math.ceil(width * share), 2, this.chill.isRunning ? FROST : share > 0.35 ? LEAF : JAM, 5);
  }

  private feast(): void {
    if (!this.isAlive) return;
    this.queueFree();
    this.system(Stores).loseLives(this.kind.appetite);
  }

  private callBrood(): void {
    const { path, distance } = this.follow;
    for (let i = 0; i < BROOD_SIZE; i++) this.swarm.send('mite', this.toughness, path, distance - 24 - i * 10);
    this.system(Effects).ripple(this.x, this.y, 34, JAM);
  }
}
