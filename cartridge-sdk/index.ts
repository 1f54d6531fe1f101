// The public SDK: `rgame-console/sdk`.
export { SCREEN_HEIGHT, SCREEN_WIDTH, TICK_SECONDS } from '../console/spec/index.ts';

export { Color, type ColorLike } from './util/color.ts';
export { Controls } from './util/controls.ts';
export { type Listener, Signal } from './util/signal.ts';
export { SaveFile } from './util/save-file.ts';

export { assets } from './engine/assets.ts';
export { type CartDefinition, defineCart, Game } from './engine/game.ts';

export { Component, type ComponentClass, slot, type SlotName } from './engine/scene/component.ts';
export { Node2D, type NodeOptions } from './engine/scene/node2d.ts';
export type { Point, Transform } from './engine/scene/transform.ts';

export {
  type Animation,
  type AnimationFrame,
  AnimationSet,
  type AnimationSpec,
} from './engine/animation/animation-set.ts';
export { Animator } from './engine/animation/animator.ts';

export { Image } from './engine/drawing/image.ts';
export { type Blend, Renderer } from './engine/drawing/renderer.ts';
export { Font, type TextLike } from './engine/text/font.ts';

export { ActionMapper } from './engine/input/action-mapper.ts';
export { Actions, type InputSource, type Pointer } from './engine/input/actions.ts';
export { Devices } from './engine/input/devices.ts';
export { type ActionName, type ActionsOf, type Binding, type CartActions, InputMap } from './engine/input/input-map.ts';
export { Player, Players } from './engine/input/players.ts';
export * from './engine/tiles/index.ts';
