import {
  ActionTrigger,
  CameraFollow,
  CircleCollider,
  type DialogueBox,
  PlayerController,
  Script,
  type Steps,
  Targeting,
  waitFor,
} from 'rgame-console/sdk';
import { converse } from './conversations.ts';
import { Person } from './person.ts';
import { Quest } from './quest.ts';
import { Villager } from './villager.ts';

const EARSHOT = 20;

export class Hero extends Person {
  private readonly controller = this.addComponent(new PlayerController());
  private readonly nearby = this.addComponent(new Targeting(EARSHOT, { layer: 'villager' }));
  private readonly talkButton = this.addComponent(new ActionTrigger('ui_confirm'));

  constructor(
    seat: number,
    private readonly box: DialogueBox,
  ) {
    super(seat === 0 ? 'hero' : 'friend', 85);
    this.inputOwner = seat;
    this.addComponent(new CircleCollider(6, { layer: 'hero', offsetY: -4 }));
    this.addComponent(new CameraFollow({ smoothing: 0.12, offsetY: -8 }));
    this.addComponent(new Script(() => this.talks()));
  }

  override onUpdate(): void {
    super.onUpdate();
    if (this.controller.enabled) this.listener?.beckon();
  }

  private get listener(): Villager | null {
    const { target } = this.nearby;
    return target instanceof Villager && !target.isTalking ? target : null;
  }

  private *talks(): Steps {
    for (;;) {
      yield* waitFor(this.talkButton.onTrigger);
      const villager = this.listener;
      if (villager !== null) yield* this.talkTo(villager);
    }
  }

  private *talkTo(villager: Villager): Steps {
    villager.isTalking = true;
    villager.lookAt(this);
    this.controller.enabled = false;
    this.body.steer(0, 0);
    this.lookAt(villager);
    try {
      yield* converse(villager.role, this.box, this.system(Quest));
    } finally {
      // Also when this player leaves in mid-sentence.
      villager.isTalking = false;
      this.controller.enabled = true;
    }
  }
}
