import {
  CircleCollider,
  Navigator,
  Random,
  Script,
  type Steps,
  until,
  wait,
  WanderController,
} from 'rgame-console/sdk';
import { Person } from './person.ts';
import { MAP } from './quest.ts';

const HAUNTS = MAP.objects.filter(({ name }) => name === 'haunt');
const random = new Random();

export class Villager extends Person {
  private talking = false;
  private readonly navigator = this.addComponent(new Navigator());

  constructor(readonly role: string) {
    super(role, role === 'child' ? 55 : 32);
    this.addComponent(new CircleCollider(4, { layer: 'villager' }));
    if (role === 'keeper') this.addComponent(new WanderController({ radius: 24 }));
    else if (role !== 'fisher') this.addComponent(new Script(() => this.errands()));
  }

  get isTalking(): boolean {
    return this.talking;
  }

  set isTalking(value: boolean) {
    this.talking = value;
    this.navigator.stop();
    const wander = this.getComponent(WanderController);
    if (wander) wander.enabled = !value;
  }

  /** Off to one of the village's haunts, and home again for a longer while. */
  private *errands(): Steps {
    const home = { x: this.x, y: this.y };
    for (let isOut = false; ; isOut = !isOut) {
      yield wait(this.role === 'gardener' && !isOut ? 20 : random.float(1, 3));
      yield until(() => !this.talking);
      const { x, y } = isOut ? home : random.pick(HAUNTS);
      this.navigator.goTo(x, y);
      yield this.navigator;
    }
  }
}
