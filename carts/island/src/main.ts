import { defineCart, Node2D, SceneStack } from 'rgame-console/sdk';
import { input } from './input.ts';
import { TitleScene } from './title-scene.ts';

class Island extends Node2D {
  override onAdd(): void {
    this.addComponent(new SceneStack()).push(new TitleScene());
  }
}

export default defineCart({ root: () => new Island(), input });
