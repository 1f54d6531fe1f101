import {
  AudioBus,
  Color,
  Component,
  Node2D,
  ParticleEmitter,
  type ParticleOptions,
  PoolComponent,
  Random,
  type SoundPath,
} from 'rgame-console/sdk';
import { CREAM, FROST, GOLD, JAM, LEAF, MIDDLE, TAN } from '../style.ts';
import { Bolt, GoldGain, Ripple } from './flourishes.ts';

const UPWARD = [-2.7, -0.45] as const;
/** A crowd dying at once is heard as one. */
const SOUND_GAP_MS = 70;

/** The battle's particles, flashes and noises. None of it bears on the outcome. */
export class Effects extends Component {
  readonly dust: ParticleEmitter;
  readonly chips: ParticleEmitter;
  readonly sparks: ParticleEmitter;
  readonly snow: ParticleEmitter;
  readonly jam: ParticleEmitter;
  private readonly goo: ParticleEmitter;
  private readonly ripples: PoolComponent<Ripple>;
  private readonly bolts: PoolComponent<Bolt>;
  private readonly gains: PoolComponent<GoldGain>;
  private readonly lastPlayed = new Map<SoundPath, number>();
  private readonly random = new Random();

  constructor(parent: Node2D) {
    super();
    const emitter = (options: Partial<ParticleOptions>): ParticleEmitter =>
      parent.addChild(new Node2D()).addComponent(new ParticleEmitter({ life: [0.3, 0.6], ...options }));
    this.dust = emitter({ speed: [30, 110], drag: 4, gravity: -30, size: [6, 2], colors: [CREAM, CREAM, TAN] });
    this.chips = emitter({ speed: [30, 70], angle: UPWARD, gravity: 300, colors: [CREAM, TAN] });
    this.sparks = emitter({ speed: [30, 110], drag: 3, size: [3, 1], colors: [Color.WHITE, GOLD] });
    this.snow = emitter({ speed: [10, 30], gravity: 40, colors: [Color.WHITE, FROST] });
    this.jam = emitter({ speed: [50, 120], angle: UPWARD, gravity: 380, size: [4, 2], colors: [JAM], fade: false });
    this.goo = emitter({
      speed: [30, 100],
      angle: UPWARD,
      gravity: 340,
      size: [4, 1],
      colors: [CREAM, LEAF, LEAF],
      fade: false,
    });
    this.ripples = parent.addComponent(new PoolComponent(() => new Ripple()), 'ripples');
    this.bolts = parent.addComponent(new PoolComponent(() => new Bolt()), 'bolts');
    this.gains = parent.addComponent(new PoolComponent(() => new GoldGain()), 'gains');
  }

  play(sound: SoundPath, x: number): void {
    const now = Date.now();
    if (now - (this.lastPlayed.get(sound) ?? 0) < SOUND_GAP_MS) return;
    this.lastPlayed.set(sound, now);
    AudioBus.playSound(sound, 0.6, this.random.float(0.92, 1.08), (0.6 * (x - MIDDLE)) / MIDDLE);
  }

  ripple(x: number, y: number, radius: number, color: Color): void {
    const ripple = this.ripples.spawn(x, y);
    ripple.radius = radius;
    ripple.color = color;
  }

  bolt(x: number, y: number, toX: number, toY: number): void {
    const bolt = this.bolts.spawn(x, y);
    bolt.runX = toX - x;
    bolt.runY = toY - y;
    this.sparks.burstAt(toX, toY, 4);
  }

  blast(x: number, y: number, radius: number): void {
    this.ripple(x, y, radius, CREAM);
    this.dust.burstAt(x, y, 18);
    this.play('sounds/blast.mml', x);
  }

  squash(x: number, y: number, isRoyal: boolean): void {
    this.goo.burstAt(x, y, isRoyal ? 90 : 9);
    this.play(isRoyal ? 'sounds/topple.mml' : 'sounds/squash.mml', x);
    if (!isRoyal) return;
    this.sparks.burstAt(x, y, 80);
    this.ripple(x, y, 140, GOLD);
  }

  showGold(x: number, y: number, gold: number): void {
    this.gains.spawn(x, y).label.with(gold);
  }
}
