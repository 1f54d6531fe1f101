import { type MapObject, type SheetPath, Velocity } from 'rgame-console/sdk';
import { Shuttle } from '../things/shuttle.ts';
import { Foe } from './foe.ts';

/** A bat or a crow, which flies along its line in the map. */
export class Flyer extends Foe {
  private readonly shuttle: Shuttle;

  constructor(sheet: SheetPath, line: MapObject) {
    super(sheet, 18, 18);
    this.shuttle = this.addComponent(new Shuttle(line));
  }

  override onUpdate(): void {
    this.sprite.flipX = this.shuttle.movedX <= 0;
  }

  protected override collapse(): void {
    super.collapse();
    this.removeComponent(this.shuttle);
    this.addComponent(new Velocity(0, 130));
    this.sprite.flipY = true;
  }
}
