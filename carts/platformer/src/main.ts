import { defineCart, Node2D, SceneStack } from 'rgame-console/sdk';
import { input } from './input.ts';
import { Progress } from './progress.ts';
import { TitleScene } from './scenes/title-scene.ts';

class SummitPost extends Node2D {
  override onAdd(): void {
    this.addComponent(new Progress());
    this.addComponent(new SceneStack()).push(new TitleScene());
  }
}

export default defineCart({ root: () => new SummitPost(), input });
