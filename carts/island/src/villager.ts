import {
  CircleCollider,
  Navigator,
  Random,
  type Renderer,
  Script,
  type Steps,
  until,
  wait,
  WanderController,
  Z,
} from 'rgame-console/sdk';
import { Person, type Role } from './person.ts';
import { MAP } from './quest.ts';
import { CREAM, INK } from './style.ts';

const HAUNTS = MAP.objects.filter(({ name }) => name === 'haunt');
const random = new Random();

export class Villager extends Person {
  private talking = false;
  private bubbleTicks = 0;
  private readonly navigator = this.addComponent(new Navigator());

  constructor(readonly role: Role) {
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

  /** Shows that they can be talked to, for as long as this is called every tick. */
  beckon(): void {
    this.bubbleTicks = 2;
  }

  override onUpdate(dt: number): void {
    super.onUpdate(dt);
    this.bubbleTicks--;
  }

  override onDraw(r: Renderer): void {
    super.onDraw(r);
    if (this.bubbleTicks <= 0) return;
    r.raise(Z.OVERLAY + 1);
    r.rect(-7, -30, 14, 9, INK);
    r.rect(-6, -29, 12, 7, CREAM);
    r.rect(-1, -22, 2, 2, INK);
    for (let dot = -4; dot <= 2; dot += 3) r.rect(dot, -26, 2, 2, INK);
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
