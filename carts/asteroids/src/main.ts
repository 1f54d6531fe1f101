import { defineCart, Node2D, SceneStack } from 'rgame-console/sdk';
import { Backdrop } from './backdrop.ts';
import { HighScores } from './high-scores.ts';
import { input } from './input.ts';
import { TitleScene } from './title-scene.ts';

class Asteroids extends Node2D {
  override onAdd(): void {
    this.addComponent(new HighScores());
    this.addChild(new Backdrop());
    this.addComponent(new SceneStack()).push(new TitleScene());
  }
}

export default defineCart({ root: () => new Asteroids(), input });
