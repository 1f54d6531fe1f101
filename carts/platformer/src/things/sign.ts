import { Text, type TextKey } from 'rgame-console/sdk';
import type { Hud } from '../scenes/hud.ts';
import { Thing } from './thing.ts';

export class Sign extends Thing {
  private readonly text: Text;

  constructor(
    topic: string,
    private readonly hud: Hud,
  ) {
    super('sprites/sign.json', 70, 60);
    this.text = new Text(`sign.${topic}` as TextKey);
  }

  protected touch(): void {
    this.hud.showHint(this.text);
  }
}
