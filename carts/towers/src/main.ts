import { defineCart, Node2D, SceneStack } from 'rgame-console/sdk';
import { input } from './input.ts';
import { Records } from './records.ts';
import { TitleScene } from './scenes/title-scene.ts';
import { Prompts } from './ui/prompts.ts';

class Jamparts extends Node2D {
  override onAdd(): void {
    this.addComponent(new Records());
    this.addComponent(new Prompts());
    this.addComponent(new SceneStack()).push(new TitleScene());
  }
}

export default defineCart({ root: () => new Jamparts(), input });
