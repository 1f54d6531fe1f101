import { TICK_SECONDS } from '../../console/spec/index.ts';
import { consolePort } from '../util/console-port.ts';
import { checkKeys } from '../util/options.ts';
import { assetIndex } from './assets.ts';
import { AudioDirector } from './audio/audio-director.ts';
import { Renderer } from './drawing/renderer.ts';
import { Devices } from './input/devices.ts';
import { InputMap } from './input/input-map.ts';
import { Players } from './input/players.ts';
import { Node2D } from './scene/node2d.ts';
import { SystemLink } from './system-link.ts';

export interface CartDefinition {
  /** Makes the root of the game's tree. */
  readonly root: () => Node2D;
  /** The game's actions; `InputMap.default` when left out. */
  readonly input?: InputMap;
}

/** What a cart's main file exports by default. */
export function defineCart(definition: CartDefinition): CartDefinition {
  if (typeof definition?.root !== 'function') {
    throw new TypeError("a cart's main file must end in `export default defineCart({ root: () => new MyNode() })`");
  }
  checkKeys('defineCart', definition, ['root', 'input']);
  if (definition.input !== undefined && !(definition.input instanceof InputMap)) {
    throw new TypeError('defineCart needs an InputMap for input, such as InputMap.default.merge({ … })');
  }
  return definition;
}

/** A running cart. The console makes one; a test may make its own. */
export class Game {
  readonly root: Node2D;
  readonly players: Players;
  readonly renderer: Renderer = new Renderer();
  private readonly devices = new Devices();
  private readonly link: SystemLink;

  constructor(definition: CartDefinition) {
    const { root, input = InputMap.default } = defineCart(definition);
    this.root = root();
    if (!(this.root instanceof Node2D)) throw new TypeError("the cart's root function must return a Node2D");
    this.players =
      this.root.getComponent(Players) ?? this.root.addComponent(new Players(assetIndex().players, { input }));
    this.link = new SystemLink(this.players);
    this.link.update();
    this.root.enterTree();
  }

  /** Control, update, the sweep of freed nodes, and draw. */
  // hot-path
  tick(): void {
    const { root, renderer } = this;
    this.link.update();
    this.players.poll(this.devices);
    root.control(this.players);
    root.update(TICK_SECONDS);
    root.sweep();
    renderer.beginFrame();
    try {
      root.draw(renderer);
    } finally {
      renderer.endFrame();
    }
    AudioDirector.flush();
  }
}

/** The bundler ends every cart with a call to this. */
export function startCart(definition: CartDefinition): Game {
  const game = new Game(definition);
  consolePort().onTick = (): void => game.tick();
  return game;
}
