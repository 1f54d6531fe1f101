import {
  assets,
  CircleCollider,
  type ImagePath,
  Node2D,
  Random,
  ScreenWrap,
  Sprite,
  Velocity,
} from 'rgame-console/sdk';

export interface RockKind {
  readonly file: ImagePath;
  readonly radius: number;
  readonly speed: number;
  readonly points: number;
  readonly breaksInto: RockKind | null;
}

const SMALL_ROCK: RockKind = { file: 'rock-small.png', radius: 8, speed: 75, points: 100, breaksInto: null };
export const MEDIUM_ROCK: RockKind = {
  file: 'rock-medium.png',
  radius: 15,
  speed: 50,
  points: 50,
  breaksInto: SMALL_ROCK,
};
export const LARGE_ROCK: RockKind = {
  file: 'rock-large.png',
  radius: 26,
  speed: 28,
  points: 20,
  breaksInto: MEDIUM_ROCK,
};

const random = new Random();

export class Rock extends Node2D {
  readonly collider: CircleCollider;

  constructor(
    readonly kind: RockKind,
    x: number,
    y: number,
    pace: number = 1,
  ) {
    super({ x, y });
    const sheet = assets.image(kind.file);
    const velocity = this.addComponent(new Velocity(0, 0, { spin: random.float(-0.7, 0.7) }));
    // Never quite level or upright, so that no rock drifts along just out of sight.
    const heading = (random.int(0, 3) + random.float(0.15, 0.85)) * (Math.PI / 2);
    velocity.setPolar(heading, kind.speed * pace * random.float(0.7, 1.3));
    this.addComponent(new Sprite(random.pick(sheet.tiles(sheet.height))));
    this.addComponent(new ScreenWrap());
    this.collider = this.addComponent(new CircleCollider(kind.radius, { layer: 'rock' }));
  }
}
