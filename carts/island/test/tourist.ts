import { Controls, DialogueBox, type Node2D, type Point, Targeting, TileWorld } from 'rgame-console/sdk';
import type { TestGame } from 'rgame-console/testing';
import { Crab } from '../src/crab.ts';
import { Hero } from '../src/hero.ts';
import { Storm } from '../src/storm.ts';
import { Villager } from '../src/villager.ts';

/** A player with a pad, who knows the way, hops on crabs and keeps out from under lightning. */
export class Tourist {
  readonly hero: Hero;
  isCareful = true;
  private readonly strikes: Node2D;

  constructor(private readonly game: TestGame) {
    game.pad(0).press('ui_confirm');
    this.hero = game.until(() => game.findAll(Hero)[0]);
    this.strikes = game.find(Storm).strikes;
    game.step(30);
  }

  routeTo({ x, y }: Point): readonly (readonly number[])[] | null {
    const { hero } = this;
    return hero.system(TileWorld).routes.find(hero.x >> 4, (hero.y - 3) >> 4, x >> 4, (y - 3) >> 4);
  }

  walkTo(target: Point, isThere: () => boolean): void {
    const { hero } = this;
    this.game.until(() => {
      const [column, row] = this.routeTo(target)?.[1] ?? [];
      if (column === undefined) this.push(target.x - hero.x, target.y - hero.y);
      else this.push(column * 16 + 8 - hero.x, row * 16 + 11 - hero.y);
      if (this.isCareful) this.takeCare();
      return isThere();
    }, 6000);
    this.push(0, 0);
    this.game.pad(0).release('hop');
  }

  /** Answers everything that was said. */
  talkTo(role: string, choice: number = 0): string {
    const { game, hero } = this;
    const [villager] = game.findAll(Villager).filter((each) => each.role === role);
    const isNear = (): boolean => Math.hypot(hero.x - villager.x, hero.y - villager.y) < 14;
    this.walkTo(villager, () => hero.requireComponent(Targeting).target === villager && isNear());
    game.press('ui_confirm');
    const box = game.find(DialogueBox);
    const said = [];
    while (box.isOpen) {
      // The first press shows the whole page.
      game.press('ui_confirm');
      said.push(game.text);
      for (let i = 0; i < choice; i++) game.press('ui_down');
      game.press('ui_confirm');
    }
    game.step(2);
    return said.join(' ').replaceAll('\n', ' ');
  }

  private takeCare(): void {
    const { game, hero } = this;
    const distance = ({ x, y }: Point): number => Math.hypot(x - hero.x, y - hero.y);
    const ring = this.strikes.children.find((each) => distance(each) < 30);
    if (ring) this.push(hero.x - ring.x || 2, hero.y - ring.y);
    const isCrabNear = hero.parent?.children.some(
      (each) => each instanceof Crab && each.mood !== 'flipped' && distance(each) < 24,
    );
    if (isCrabNear) game.pad(0).hold('hop');
    else game.pad(0).release('hop');
  }

  private push(x: number, y: number): void {
    this.game.pad(0).tilt(Controls.AXIS_LEFT_X, Math.abs(x) < 1.5 ? 0 : Math.sign(x));
    this.game.pad(0).tilt(Controls.AXIS_LEFT_Y, Math.abs(y) < 1.5 ? 0 : Math.sign(y));
  }
}
