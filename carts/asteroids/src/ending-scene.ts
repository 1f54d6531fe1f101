import { assets, AudioBus, Node2D, type Renderer, Script, Sprite, Text, Tweens } from 'rgame-console/sdk';
import { HighScores } from './high-scores.ts';
import type { Progress } from './progress.ts';
import { offerReplay } from './replay-menu.ts';
import { ScoreTable } from './score-table.ts';
import { FLAME, SHIP_IMAGE } from './ship.ts';
import { centredLabel, GOLD, HEADING, MIDDLE, SMALL } from './style.ts';

const POINTS_A_SHIP = 2000;
/** Where each of the ships that are left comes to fly. */
const FORMATION = [
  [150, 196],
  [112, 170],
  [104, 216],
  [70, 146],
  [58, 236],
  [60, 190],
];

class Survivor extends Node2D {
  private seconds = Math.random() * 6;

  override onUpdate(dt: number): void {
    this.seconds += dt;
  }

  override onDraw(r: Renderer): void {
    const bob = Math.round(3 * Math.sin(this.seconds * 1.5));
    r.image(FLAME, -18, bob, 0, 1 + 0.25 * Math.sin(this.seconds * 40), 1);
    r.image(SHIP_IMAGE, 0, bob);
  }
}

export class EndingScene extends Node2D {
  constructor(private readonly progress: Progress) {
    super();
  }

  override onAdd(): void {
    const { lives } = this.progress;
    const bonus = lives * POINTS_A_SHIP;
    const score = this.progress.score + bonus;
    const place = this.system(HighScores).record(score, true);
    AudioBus.playMusic('music/home.mml', 0.5);

    const tweens = this.addComponent(new Tweens());
    const home = this.addChild(new Node2D({ x: MIDDLE, y: 420 }));
    home.addComponent(new Sprite(assets.image('home.png')));
    tweens.to(home, { y: 295 }, 3, { ease: 'outCubic' });
    for (const [x, y] of FORMATION.slice(0, lives))
      tweens.to(this.addChild(new Survivor({ x: x - 200, y: y - 40 })), { x, y }, 3, { ease: 'outCubic' });

    this.addChild(centredLabel(new Text('ending.heading'), 22, HEADING, GOLD));
    this.addChild(centredLabel(new Text('ending.story'), 56));
    this.addChild(centredLabel(new Text('ending.result', 'points', 'bonus', 'count').with(score, bonus, lives), 72));
    if (place === 0) this.addChild(centredLabel(new Text('over.record'), 88, SMALL, GOLD));
    this.addChild(new ScoreTable(118, place));
    this.addComponent(new Script(() => offerReplay(this, 276, 3)));
  }
}
