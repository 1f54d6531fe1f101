import {
  AudioBus,
  type Camera,
  Component,
  Node2D,
  type ParticleEmitter,
  type ParticleOptions,
  Players,
  type Point,
  PoolComponent,
  type SoundPath,
  type WorldView,
} from 'rgame-console/sdk';
import { Blast } from './blast.ts';
import type { Cave } from './cave.ts';
import { CaveEmitter } from './cave-emitter.ts';
import { isOnScreen, SEATS } from './seats.ts';
import { CREAM, DEPTH, EMBER, GOLD, MINT, SLATE, SNOW, STEEL } from './style.ts';
import { clamp } from './wrap.ts';

const EARSHOT = 460;

/** Particles, sounds and shakes at a place in the cave, for whichever players are near it. */
export class Effects extends Component {
  isSilent = false;
  readonly sparks: ParticleEmitter;
  readonly debris: ParticleEmitter;
  readonly exhaust: ParticleEmitter;
  readonly smoke: ParticleEmitter;
  readonly glitter: ParticleEmitter;
  readonly mending: ParticleEmitter;
  private readonly blasts: PoolComponent<Blast>;
  private readonly eye = { x: 0, y: 0 };
  private players!: Players;

  constructor(
    private readonly view: WorldView,
    private readonly cave: Cave,
  ) {
    super();
    const emitter = (options: Partial<ParticleOptions>): ParticleEmitter =>
      view.addChild(new Node2D()).addComponent(new CaveEmitter({ z: DEPTH.shot, ...options }));
    this.sparks = emitter({
      life: [0.15, 0.4],
      speed: [30, 120],
      size: [2, 1],
      colors: [SNOW, CREAM, GOLD],
      fade: false,
    });
    this.debris = emitter({
      life: [0.6, 1.3],
      speed: [30, 150],
      gravity: 110,
      drag: 1.2,
      size: [3, 1],
      colors: [CREAM, GOLD, EMBER, SLATE],
      fade: false,
    });
    this.exhaust = emitter({
      capacity: 512,
      life: [0.25, 0.55],
      speed: [4, 20],
      size: [2, 3],
      colors: [GOLD, EMBER, SLATE, SLATE],
      z: DEPTH.pad,
    });
    this.smoke = emitter({
      life: [0.6, 1.1],
      speed: [3, 14],
      gravity: -25,
      size: [3, 6],
      colors: [STEEL, SLATE, SLATE],
      z: DEPTH.pad,
    });
    this.glitter = emitter({ life: [0.4, 0.9], speed: [30, 110], drag: 3, size: [3, 1], colors: [SNOW, CREAM, GOLD] });
    this.mending = emitter({ life: [0.4, 0.8], speed: [15, 40], gravity: -80, drag: 2, colors: [SNOW, MINT, MINT] });
    this.blasts = view.addChild(new Node2D()).addComponent(new PoolComponent(() => new Blast()));
  }

  override onAttach(): void {
    this.players = this.node.system(Players);
  }

  /** Only near a player, so that a far-off fight does not use the emitter up. */
  // hot-path
  burst(emitter: ParticleEmitter, at: Point, count: number): void {
    for (let seat = 0; seat < SEATS.length; seat++) {
      if (this.lookFrom(seat) && this.cave.distance(this.eye, at) <= EARSHOT) return emitter.burstAt(at.x, at.y, count);
    }
  }

  /** As the nearest player hears it. */
  // hot-path
  sound(sound: SoundPath, at: Point, pitch = 1): void {
    let least = EARSHOT;
    let pan = 0;
    for (let seat = 0; seat < SEATS.length; seat++) {
      if (!this.lookFrom(seat) || this.cave.distance(this.eye, at) >= least) continue;
      least = this.cave.distance(this.eye, at);
      pan = clamp(this.cave.gapX(this.eye, at) / 320, -0.7, 0.7);
    }
    if (least < EARSHOT && !this.isSilent) AudioBus.playSound(sound, 1 - least / EARSHOT, pitch, pan);
  }

  explode(at: Point, isHuge: boolean): void {
    for (let i = 0; i < (isHuge ? 5 : 0); i++)
      this.blasts.spawn(at.x + 22 * Math.cos(i * 1.26), at.y + 22 * Math.sin(i * 1.26));
    this.blasts.spawn(at.x, at.y);
    this.burst(this.debris, at, isHuge ? 120 : 36);
    this.sound('sounds/blast.mml', at, isHuge ? 0.6 : 1);
    for (let seat = 0; seat < SEATS.length; seat++) {
      const camera = this.lookFrom(seat);
      if (camera && this.cave.distance(this.eye, at) < 220) camera.shake(isHuge ? 8 : 3, isHuge ? 1 : 0.3);
    }
  }

  /** Puts `eye` at the middle of a seat's view, and answers its camera; null for an empty seat. */
  private lookFrom(seat: number): Camera | null {
    if (!isOnScreen(this.players, seat)) return null;
    const camera = this.view.cameraFor(seat);
    this.eye.x = camera.drawX + (camera.viewportWidth >> 1);
    this.eye.y = camera.drawY + (camera.viewportHeight >> 1);
    return camera;
  }
}
