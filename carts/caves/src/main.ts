import { defineCart, Node2D, Players, SceneStack } from 'rgame-console/sdk';
import { input } from './input.ts';
import { Records } from './records.ts';
import { leadSeat } from './seats.ts';
import { TitleScene } from './title-scene.ts';

class Glimmerdeep extends Node2D {
  override onAdd(): void {
    this.addComponent(new Records());
    this.addComponent(new SceneStack()).push(new TitleScene());
  }

  override onUpdate(): void {
    this.inputOwner = leadSeat(this.system(Players));
  }
}

export default defineCart({ root: () => new Glimmerdeep(), input });
