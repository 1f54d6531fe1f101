import { defineCart, Node2D, SceneStack } from 'rgame-console/sdk';
import { input } from './input.ts';
import { Records } from './records.ts';
import { TitleScene } from './title-scene.ts';

class Glimmerdeep extends Node2D {
  override onAdd(): void {
    this.addComponent(new Records());
    this.addComponent(new SceneStack()).push(new TitleScene());
  }
}

export default defineCart({ root: () => new Glimmerdeep(), input });
