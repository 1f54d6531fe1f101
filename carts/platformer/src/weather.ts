import {
  type Camera,
  Node2D,
  ParticleEmitter,
  type ParticleOptions,
  Random,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  TimerComponent,
  Z,
} from 'rgame-console/sdk';

/** Far enough beyond the view that running does not outpace the weather. */
const MARGIN = 160;

/** On a node of its own, so that one parent can have several with no named slots. */
export function addEmitter(parent: Node2D, options: Partial<ParticleOptions>): ParticleEmitter {
  return parent.addChild(new Node2D()).addComponent(new ParticleEmitter(options));
}

/** Leaves, motes or snow, scattered over whatever the camera sees. */
export class Weather extends Node2D {
  constructor(camera: Camera, options: Partial<ParticleOptions>) {
    super({ z: Z.OVERLAY });
    const random = new Random(1);
    const emitter = this.addComponent(new ParticleEmitter({ life: [2, 4], ...options }));
    this.addComponent(new TimerComponent(0.04, { repeat: true })).onTimeout.connect(() =>
      emitter.burstAt(
        camera.x + random.float(-MARGIN, SCREEN_WIDTH + MARGIN),
        camera.y + random.float(-20, SCREEN_HEIGHT),
        1,
      ),
    );
  }
}
