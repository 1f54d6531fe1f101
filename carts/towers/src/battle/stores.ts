import { Component, Signal } from 'rgame-console/sdk';
import { LIVES } from '../rules/gardens.ts';

/** The player's gold and lives. */
export class Stores extends Component {
  readonly onLivesLost: Signal = new Signal();
  lives = LIVES;

  constructor(public gold: number) {
    super();
  }

  /** Answers false, and takes nothing, when there is too little. */
  spend(cost: number): boolean {
    if (cost > this.gold) return false;
    this.gold -= cost;
    return true;
  }

  loseLives(count: number): void {
    this.lives = Math.max(0, this.lives - count);
    this.onLivesLost.emit();
  }
}
