import {
  AnimatedSprite,
  assets,
  AudioBus,
  CircleCollider,
  DespawnOffscreen,
  Node2D,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Script,
  type Steps,
  TimerComponent,
  Velocity,
  wait,
} from 'rgame-console/sdk';
import type { Arena } from './arena.ts';
import { GOLD, panAt } from './style.ts';

const KINDS = {
  saucer: { radius: 13, speed: 55, reload: 1.7, points: 300, pitch: 1 },
  scout: { radius: 9, speed: 80, reload: 1.3, points: 700, pitch: 1.5 },
};
const BOLT_SPEED = 140;
/** How far the worst shot goes astray, in radians. */
const WILDEST = 0.9;
const OUTSIDE = 20;
/** Nearer than this it holds its fire, since nobody could dodge. */
const POINT_BLANK = 70;

/** Zigzags across the screen once, shooting at the ship. */
export class Saucer extends Node2D {
  private readonly velocity = this.addComponent(new Velocity());
  private readonly kind;

  constructor(
    private readonly arena: Arena,
    name: keyof typeof KINDS,
    private readonly aim: number,
  ) {
    super({ y: arena.random.float(60, SCREEN_HEIGHT - 60) });
    const kind = (this.kind = KINDS[name]);
    // From the side that the ship is further from.
    const isFromLeft = (arena.ship?.x ?? 0) + arena.random.float(-40, 40) > SCREEN_WIDTH / 2;
    this.x = isFromLeft ? -OUTSIDE : SCREEN_WIDTH + OUTSIDE;
    this.velocity.x = isFromLeft ? kind.speed : -kind.speed;
    this.addComponent(new AnimatedSprite(assets.sheet(`${name}.sheet.yml`).animations));
    this.addComponent(new DespawnOffscreen({ margin: OUTSIDE + 1 }));
    this.addComponent(new Script(() => this.zigzag()));
    this.addComponent(new TimerComponent(kind.reload)).onTimeout.connect(() => this.shoot());
    this.addComponent(new CircleCollider(kind.radius, { layer: 'foe' })).onHit.connect(({ layer }) => {
      if (layer === 'shot' || layer === 'ship') this.explode();
    });
  }

  private *zigzag(): Steps {
    for (;;) {
      AudioBus.playSound('sounds/saucer.mml', 1, this.kind.pitch, panAt(this.x));
      const way = this.y < 80 ? 1 : this.y > SCREEN_HEIGHT - 80 ? -1 : this.arena.random.int(-1, 1);
      this.velocity.y = way * this.kind.speed * 0.6;
      yield wait(1);
    }
  }

  private shoot(): void {
    const { x, y, aim } = this;
    const { ship, bolts, random } = this.arena;
    if (ship === null) return;
    const distance = Math.hypot(ship.x - x, ship.y - y);
    if (distance < POINT_BLANK) return;
    const lead = (aim * distance) / BOLT_SPEED;
    const angle = Math.atan2(ship.y + ship.velocity.y * lead - y, ship.x + ship.velocity.x * lead - x);
    bolts.spawn(x, y).velocity.setPolar(angle + random.float(-WILDEST, WILDEST) * (1 - aim), BOLT_SPEED);
    AudioBus.playSound('sounds/bolt.mml', 1, this.kind.pitch, panAt(x));
  }

  private explode(): void {
    const { arena, kind } = this;
    this.queueFree();
    arena.progress.award(kind.points);
    arena.effects.explode(this.x, this.y, 40);
    arena.effects.note(String(kind.points), this, GOLD);
    arena.camera.shake(4, 0.3);
    arena.dropPickup(this);
    AudioBus.playSound('sounds/blast.mml', 0.6, kind.pitch, panAt(this.x));
  }
}
