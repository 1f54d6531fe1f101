import {
  assets,
  AudioBus,
  Color,
  Node2D,
  type Renderer,
  SceneStack,
  Script,
  Sprite,
  type Steps,
  Text,
  Tweens,
  wait,
} from 'rgame-console/sdk';
import { IslandScene } from './island-scene.ts';
import { Quest } from './quest.ts';
import { Seascape } from './seascape.ts';
import { caption, centredMenu, GLASS, GOLD, HEADING, SCENE_CHANGE, SMALL } from './style.ts';
import { TitleScene } from './title-scene.ts';

const COLUMN = 220;
const LINES = ['ending.light', 'ending.boats', 'ending.crabs'] as const;
const MOORINGS = [
  { x: 246, y: 256 },
  { x: 292, y: 288 },
  { x: 214, y: 304 },
];
const GLOW = new Color(255, 220, 130, 26);

/** The lamp's two beams from the side, which shorten as they turn toward the sea. */
class Beams extends Node2D {
  private turn = 0;

  override onUpdate(dt: number): void {
    this.turn += dt * 0.5;
  }

  override onDraw(r: Renderer): void {
    const reach = 900 * Math.cos(this.turn);
    r.blend('add');
    for (let layer = 1; layer <= 3; layer++) {
      r.circle(0, 0, layer * (7 + 5 * Math.abs(Math.sin(this.turn))), GLOW);
      for (let side = -1; side <= 1; side += 2)
        r.triangle(0, 0, side * reach, -18 * layer, side * reach, 18 * layer, GLOW);
    }
  }
}

export class EndingScene extends Node2D {
  constructor(private readonly quest: Quest) {
    super();
  }

  override onAdd(): void {
    AudioBus.playMusic('music/home.mml', 1);
    this.addChild(new Seascape('night.png', GLASS.withAlpha(90)));
    this.addChild(new Beams({ x: 490, y: 112 }));
    const sails = assets.image('boats.png').tiles(34);
    MOORINGS.forEach(({ x, y }, i) => {
      const boat = this.addChild(new Node2D({ x: -20 - 30 * i, y }));
      boat.addComponent(new Sprite(sails[i]));
      const tweens = boat.addComponent(new Tweens());
      tweens.to(boat, { x }, 11 + i, { ease: 'outSine' });
      tweens.to(boat, { y: y + 2 }, 1.1 + i / 5, { ease: 'inOutSine', yoyo: true, times: Infinity });
    });
    this.addComponent(new Script(() => this.tell()));
  }

  private *tell(): Steps {
    this.addChild(caption(new Text('ending.heading'), COLUMN, 12, HEADING, GOLD));
    for (const [i, key] of LINES.entries()) {
      yield wait(2);
      this.addChild(caption(new Text(key), COLUMN, 44 + 14 * i));
    }
    yield wait(2);
    this.addChild(caption(new Text('ending.thanks'), 500, 336, SMALL, GOLD));
    const stack = this.system(SceneStack);
    const menu = this.addChild(centredMenu(500, 262));
    menu.button(new Text('ending.stay'), () =>
      stack.replace(new IslandScene(new Quest(this.quest.state)), SCENE_CHANGE),
    );
    menu.button(new Text('lost.quit'), () => stack.replace(new TitleScene(), SCENE_CHANGE));
  }
}
