import { AudioBus, Node2D, ParticleEmitter, type Renderer, Script, type Steps, Text, wait } from 'rgame-console/sdk';
import { type Garden, GARDENS, LIVES, starsFor } from '../rules/gardens.ts';
import { centredLabel, CREAM, GOLD, HEADING, JAM, LEAF, MIDDLE, PANEL, SMALL, TAN } from '../style.ts';
import { gardenMenu } from '../ui/menu.ts';
import { Stars } from '../ui/stars.ts';
import { BattleScene } from './battle-scene.ts';
import { GardenScene } from './garden-scene.ts';
import { OverlayScene } from './overlay-scene.ts';

export class ResultScene extends OverlayScene {
  private readonly stars = this.addChild(new Stars({ x: MIDDLE, y: 140 }));
  private readonly confetti = this.addChild(new Node2D({ z: 1 })).addComponent(
    new ParticleEmitter({
      life: [0.7, 1.5],
      speed: [60, 220],
      drag: 2,
      gravity: 160,
      size: [4, 2],
      colors: [CREAM, GOLD, JAM],
    }),
  );

  constructor(
    private readonly garden: Garden,
    private readonly lives: number,
    private readonly wave: number,
    private readonly isRecord: boolean,
  ) {
    super();
  }

  override onAdd(): void {
    const next = GARDENS.at(GARDENS.indexOf(this.garden) + 1);
    const menu = this.addChild(gardenMenu(204));
    if (this.lives > 0) this.celebrate(next === undefined);
    else this.mourn();
    if (this.lives > 0 && next) menu.button(new Text('menu.next'), () => this.leaveFor(new BattleScene(next)));
    menu.button(new Text('menu.again'), () => this.leaveFor(new BattleScene(this.garden)));
    menu.button(new Text('menu.gardens'), () => this.leaveFor(new GardenScene(this.garden)));
  }

  override onDraw(r: Renderer): void {
    super.onDraw(r);
    PANEL.draw(r, 140, 72, 360, 206);
  }

  private celebrate(isLastGarden: boolean): void {
    AudioBus.playSound('sounds/won.mml');
    this.addChild(centredLabel(new Text(isLastGarden ? 'result.all_won' : 'result.won'), 86, HEADING, GOLD));
    this.addChild(centredLabel(new Text('result.left', 'lives', 'total').with(this.lives, LIVES), 166));
    if (isLastGarden) this.addChild(centredLabel(new Text('result.ending'), 182, SMALL, LEAF));
    else if (this.isRecord) this.addChild(centredLabel(new Text('result.record'), 182, SMALL, LEAF));
    this.addComponent(new Script(() => this.lightStars()));
  }

  private mourn(): void {
    AudioBus.playSound('sounds/lost.mml');
    this.addChild(centredLabel(new Text('result.lost'), 86, HEADING, JAM));
    this.addChild(centredLabel(new Text('result.reached', 'wave').with(this.wave), 166));
    this.addChild(centredLabel(new Text('result.advice'), 182, SMALL, TAN));
  }

  private *lightStars(): Steps {
    const { stars } = this;
    while (stars.count < starsFor(this.lives)) {
      yield wait(0.45);
      this.confetti.burstAt(stars.x + (stars.count - 1) * 34, stars.y, 40);
      AudioBus.playSound('sounds/sell.mml', 0.6, 1 + stars.count / 4);
      stars.count++;
    }
  }
}
