import {
  AnimatedSprite,
  assets,
  type Color,
  Label,
  Node2D,
  ParticleEmitter,
  type Point,
  PoolComponent,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  type TextLike,
  TimerComponent,
  Velocity,
} from 'rgame-console/sdk';
import { DUST, EMBER, GOLD, ICE, SMALL, SPACE } from './style.ts';

const NOTE_MARGIN = 44;

class Fireball extends Node2D {
  private readonly sprite = this.addComponent(new AnimatedSprite(assets.sheet('blast.sheet.yml').animations));

  constructor() {
    super();
    this.sprite.animator.onFinished.connect(() => this.queueFree());
  }

  override onAdd(): void {
    this.sprite.animator.restart();
  }
}

/** Everything that is only for show. */
export class Effects extends Node2D {
  readonly debris = this.addChild(new Node2D()).addComponent(
    new ParticleEmitter({ life: [0.3, 0.9], speed: [20, 110], drag: 2, size: [3, 1], colors: [ICE, DUST, DUST] }),
  );
  readonly sparks = this.addChild(new Node2D()).addComponent(
    new ParticleEmitter({
      life: [0.5, 1.4],
      speed: [10, 170],
      drag: 2,
      size: [4, 1],
      colors: [ICE, GOLD, EMBER],
      blend: 'add',
    }),
  );
  private readonly fireballs = this.addComponent(new PoolComponent(() => new Fireball()));

  constructor() {
    super({ z: 2 });
  }

  explode(x: number, y: number, sparks: number, scale: number = 1): void {
    this.fireballs.spawn(x, y).scale = scale;
    this.sparks.burstAt(x, y, sparks);
  }

  /** A few words that float up from a place, and go. */
  note(text: TextLike, at: Point, color: Color): void {
    const x = Math.max(NOTE_MARGIN, Math.min(SCREEN_WIDTH - NOTE_MARGIN, at.x));
    const y = Math.max(NOTE_MARGIN, Math.min(SCREEN_HEIGHT, at.y)) - 22;
    const label = this.addChild(new Label(text, { x, y, z: 1, align: 'center', font: SMALL, color, shadow: SPACE }));
    label.addComponent(new Velocity(0, -14));
    label.addComponent(new TimerComponent(1.2)).onTimeout.connect(() => label.queueFree());
  }
}
