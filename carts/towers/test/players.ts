import type { TestGame } from 'rgame-console/testing';
import { Field } from '../src/battle/field.ts';
import type { Plot } from '../src/battle/plot.ts';
import { TOWER_NAMES, type TowerName, TOWERS } from '../src/rules/towers.ts';
import { ResultScene } from '../src/scenes/result-scene.ts';
import type { Hands } from './hands.ts';

/** How a scripted player spends its gold. */
export interface Skill {
  /** Built in this order, round and round. */
  readonly towers: readonly TowerName[];
  /** Whether it takes the plots that cover the most road first, or takes them from the left. */
  readonly picksPlots: boolean;
  /** How many towers it builds before each round of upgrades. */
  readonly breadth: readonly number[];
  /** The ticks between its looks at the game. */
  readonly patience: number;
  /** Whether it calls a wave while the last is still on the road. */
  readonly isRash?: boolean;
}

const MIXED: TowerName[] = ['acorn', 'acorn', 'puff', 'lamp', 'frost', 'acorn', 'lamp', 'acorn'];

export const EXPERT: Skill = { towers: MIXED, picksPlots: true, breadth: [5, 7], patience: 10 };
export const CASUAL: Skill = { towers: TOWER_NAMES, picksPlots: false, breadth: [8, 10], patience: 100 };
/** Never finds out about upgrades, and cannot wait. */
export const NOVICE: Skill = { towers: TOWER_NAMES, picksPlots: false, breadth: [], patience: 60, isRash: true };

/** How much of the bugs' routes a tower on the plot would reach. */
function coverage({ swarm }: Field, plot: Plot): number {
  let length = 0;
  for (const path of [...swarm.roads, swarm.flight]) {
    const weight = path === swarm.flight ? 0.5 : 1 / swarm.roads.length;
    for (let i = 0; i < path.count - 1; i++) {
      for (let along = 0; along < 1; along += 0.125) {
        const x = path.xAt(i) + (path.xAt(i + 1) - path.xAt(i)) * along;
        const y = path.yAt(i) + (path.yAt(i + 1) - path.yAt(i)) * along;
        if (Math.hypot(x - plot.x, y - plot.y) < 85) length += weight * path.segmentLength(i);
      }
    }
  }
  return length;
}

/** The plot to spend on next. */
function nextPlot(plots: readonly Plot[], { breadth }: Skill): Plot | undefined {
  const rounds = breadth.map((count, round) => [count, round + 1]);
  for (const [count, level] of [...rounds, [plots.length, breadth.length]]) {
    const some = plots.slice(0, count);
    const plot = some.find(({ tower }) => !tower) ?? some.find(({ tower }) => tower && tower.level < level);
    if (plot) return plot;
  }
  return undefined;
}

/** From the title into the latest open garden, which is the menu's `row`. */
export function enterGarden(game: TestGame, hands: Hands, row: number = 0): Field {
  hands.confirm(320, 158);
  game.step(30);
  hands.confirm(140, 97 + 18 * row);
  game.step(30);
  return game.find(Field);
}

/** Plays the battle that is on the screen until its result shows. `watch` is called at each look. */
export function play(game: TestGame, hands: Hands, skill: Skill, watch?: (field: Field) => void): Field {
  const field = game.find(Field);
  const { stores, director, swarm } = field;
  const plots = field.plots.toSorted((a, b) =>
    skill.picksPlots ? coverage(field, b) - coverage(field, a) : a.x - b.x,
  );
  const isOver = (): boolean =>
    stores.lives === 0 || (director.number === director.waves.length && game.findAll(ResultScene).length > 0);
  hands.fastForward();
  while (!isOver()) {
    const plot = nextPlot(plots, skill);
    const name = plot && skill.towers[plots.indexOf(plot) % skill.towers.length];
    const cost = plot?.tower?.nextLevel?.cost ?? (name ? TOWERS[name][0].cost : Infinity);
    const isEnding = director.number === director.waves.length && swarm.count < 2;
    if (plot && name && cost <= stores.gold && !isEnding)
      hands.take(field, plot, plot.tower ? 0 : TOWER_NAMES.indexOf(name));
    else if (director.canCall && (skill.isRash || swarm.count === 0)) hands.callWave();
    else game.step(skill.patience);
    watch?.(field);
  }
  game.until(() => game.findAll(ResultScene).length > 0);
  return field;
}
