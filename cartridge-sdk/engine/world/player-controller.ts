import { checkKeys } from '../../util/options.ts';
import type { Actions } from '../input/actions.ts';
import type { ActionName } from '../input/input-map.ts';
import { Component } from '../scene/component.ts';
import { CharacterBody } from './character-body.ts';
import { PlatformerBody } from './platformer-body.ts';

export interface PlayerControllerOptions {
  /** `move_x`, `move_y` and `fire` when left out. */
  readonly x?: ActionName;
  readonly y?: ActionName;
  readonly jump?: ActionName;
}

/** Steers its node's CharacterBody or PlatformerBody by its player's actions. Jumping while holding down drops through. */
export class PlayerController extends Component {
  /** False holds the body still, as during a conversation. */
  enabled = true;
  private body: CharacterBody | PlatformerBody | null = null;

  constructor(private readonly options: PlayerControllerOptions = {}) {
    super();
    checkKeys('PlayerController', options, ['x', 'y', 'jump']);
  }

  override onAttach(): void {
    this.body = this.node.getComponent(PlatformerBody) ?? this.node.requireComponent(CharacterBody);
  }

  override onControl(actions: Actions): void {
    const { body, enabled } = this;
    const { x = 'move_x', y = 'move_y', jump = 'fire' } = this.options;
    if (body instanceof CharacterBody) {
      body.directionX = enabled ? actions.axis(x) : 0;
      body.directionY = enabled ? actions.axis(y) : 0;
    } else if (body !== null) {
      body.run = enabled ? actions.axis(x) : 0;
      if (!enabled || !actions.held(jump)) body.releaseJump();
      else if (actions.pressed(jump) && body.isOnPlatform && actions.axis(y) > 0.5) body.dropThrough();
      else if (actions.pressed(jump)) body.jump();
    }
  }
}
