// Checked by `npm run typecheck`, and never run: each marked line must fail to compile, and the others must compile.
import {
  type Actions,
  type ActionsOf,
  ActionTrigger,
  AnimatedSprite,
  AnimationSet,
  assets,
  CircleCollider,
  CollisionWorld,
  Controls,
  InputMap,
  Node2D,
  Resettable,
  SaveFile,
  Signal,
  slot,
  Text,
  TimerComponent,
  Tweens,
} from 'rgame-console/sdk';

export const input = InputMap.default.merge({ somersault: { buttons: [Controls.KEY_Z] } });

declare module 'rgame-console/sdk' {
  interface CartActions extends ActionsOf<typeof input> {}
}

export function actionNames(actions: Actions): unknown[] {
  actions.pressed('somersault');
  // @ts-expect-error a misspelt action
  actions.pressed('summersault');
  // @ts-expect-error a misspelt action in a component
  return [new ActionTrigger('somersault'), new ActionTrigger('fyre')];
}

export function signalPayloads(scored: Signal<[points: number]>): void {
  scored.emit(1);
  // @ts-expect-error the wrong payload
  scored.emit('one');
  // @ts-expect-error no payload
  scored.emit();
  // @ts-expect-error a listener for another payload
  scored.connect((name: string) => name);
}

export function componentLookups(node: Node2D): void {
  const cooldown = slot<TimerComponent>('cooldown');
  node.requireComponent(cooldown).start();
  node.system(CollisionWorld).nearest(0, 0);
  // @ts-expect-error a slot by a bare string
  node.getComponent('cooldwon');
  // @ts-expect-error it may be absent
  node.getComponent(CircleCollider).radius = 1;
  // @ts-expect-error not a component
  node.system(Node2D);
  // @ts-expect-error the wrong kind of component for the slot
  node.addComponent(new CollisionWorld(), cooldown);
}

export function otherNames(node: Node2D, tweens: Tweens): number {
  const sprite = new AnimatedSprite(new AnimationSet({ walk: { frames: [assets.image('a.png')] } }));
  sprite.play('walk');
  // @ts-expect-error a misspelt animation
  sprite.play('wlak');
  tweens.to(node, { x: 1 }, 1, { ease: 'outQuad' });
  // @ts-expect-error not a number
  tweens.to(node, { visible: 1 }, 1);
  new Text('hud.score', 'score').with(7);
  // @ts-expect-error one value too few
  new Text('hud.place', 'x', 'y').with(7);
  const point = new (Resettable.define('x', 'y'))(1, 2);
  // @ts-expect-error read-only
  point.x = 3;
  return (
    point.reset(3, 4).y + new SaveFile('a').read({ level: 1 }).level + new SaveFile<{ n: number }>('b').read({ n: 0 }).n
  );
}
