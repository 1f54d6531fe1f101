// The public SDK: `rgame-console/sdk`.
export { SCREEN_HEIGHT, SCREEN_WIDTH, TICK_SECONDS } from '../console/spec/index.ts';

export type { CartAssets, FontName, ImagePath, MapPath, SheetPath, SoundPath, TextKey } from './util/asset-names.ts';
export { CachedLabel } from './util/cached-label.ts';
export { CollisionBox } from './util/collision-box.ts';
export { Color, type ColorLike } from './util/color.ts';
export { Controls } from './util/controls.ts';
export { ease, type EasingName } from './util/easing.ts';
export { Matrix, Tensor } from './util/matrix.ts';
export { Path } from './util/path.ts';
export { Pool } from './util/pool.ts';
export { Random } from './util/random.ts';
export { Resettable } from './util/resettable.ts';
export { SaveFile } from './util/save-file.ts';
export { type Listener, Signal } from './util/signal.ts';
export { SpatialHash } from './util/spatial-hash.ts';
export { Timer } from './util/timer.ts';
export * from './util/grids/index.ts';

export { assets } from './engine/assets.ts';
export { type CartDefinition, defineCart, Game } from './engine/game.ts';

export { Component, type ComponentClass, slot, type SlotName } from './engine/scene/component.ts';
export { Node2D, type NodeOptions } from './engine/scene/node2d.ts';
export { type SceneChangeOptions, SceneStack } from './engine/scene/scene-stack.ts';
export { TimeScale } from './engine/scene/time-scale.ts';
export type { Point, Transform } from './engine/scene/transform.ts';

export { Image } from './engine/drawing/image.ts';
export { type Blend, Renderer } from './engine/drawing/renderer.ts';
export { Z } from './engine/drawing/z-bands.ts';

export { Font, type TextLike } from './engine/text/font.ts';
export { I18n } from './engine/text/i18n.ts';
export { localizedImage } from './engine/text/localized-image.ts';
export { type Align, Paragraph } from './engine/text/paragraph.ts';
export { Text } from './engine/text/text.ts';
export { wrapText } from './engine/text/wrap.ts';

export { ActionMapper } from './engine/input/action-mapper.ts';
export { Actions, type InputSource, type Pointer } from './engine/input/actions.ts';
export { buttonName } from './engine/input/button-names.ts';
export { Devices } from './engine/input/devices.ts';
export { type ActionName, type ActionsOf, type Binding, type CartActions, InputMap } from './engine/input/input-map.ts';
export { Player, Players } from './engine/input/players.ts';

export { AudioBus, type SoundLike } from './engine/audio/audio-bus.ts';
export { AudioDirector } from './engine/audio/audio-director.ts';
export { Playback } from './engine/audio/playback.ts';
export { Sound } from './engine/audio/sound.ts';

export { Camera } from './engine/views/camera.ts';
export { CameraView } from './engine/views/camera-view.ts';
export { PlayerLayer } from './engine/views/player-layer.ts';
export { View } from './engine/views/view.ts';
export { WorldView } from './engine/views/world-view.ts';

export { BoxCollider, CircleCollider, Collider } from './engine/collision/colliders.ts';
export { CollisionWorld } from './engine/collision/collision-world.ts';

export {
  type Animation,
  type AnimationFrame,
  AnimationSet,
  type AnimationSpec,
} from './engine/animation/animation-set.ts';
export { Animator } from './engine/animation/animator.ts';
export { Script, type Steps, until, wait, type Waitable, waitFor } from './engine/animation/script.ts';
export { Tween, Tweens } from './engine/animation/tween.ts';

export { ActionTrigger } from './engine/components/action-trigger.ts';
export { AnimatedSprite } from './engine/components/animated-sprite.ts';
export { CameraFollow } from './engine/components/camera-follow.ts';
export { LocalizedSprite } from './engine/components/localized-sprite.ts';
export { ParticleEmitter, type ParticleOptions } from './engine/components/particle-emitter.ts';
export { PathFollow } from './engine/components/path-follow.ts';
export { PoolComponent } from './engine/components/pool-component.ts';
export { DespawnOffscreen, ScreenWrap } from './engine/components/screen-edges.ts';
export { type Anchor, Sprite } from './engine/components/sprite.ts';
export { Targeting } from './engine/components/targeting.ts';
export { ThrustController } from './engine/components/thrust-controller.ts';
export { TimerComponent } from './engine/components/timer-component.ts';
export { Untinted } from './engine/components/untinted.ts';
export { Velocity } from './engine/components/velocity.ts';

export { Dialogue, DialogueBox } from './engine/ui/dialogue-box.ts';
export { KeyRepeat } from './engine/ui/key-repeat.ts';
export { Label } from './engine/ui/label.ts';
export { Menu } from './engine/ui/menu.ts';
export { MenuButton, MenuChoice, MenuItem, type MenuRow, MenuSlider, MenuToggle } from './engine/ui/menu-items.ts';
export { type Backdrop, NineSlice } from './engine/ui/nine-slice.ts';
export { DEFAULT_SKIN, Plate, type Skin } from './engine/ui/skin.ts';

export * from './engine/tiles/index.ts';

export { CharacterBody, type Facing } from './engine/world/character-body.ts';
export { Navigator } from './engine/world/navigator.ts';
export { Platform } from './engine/world/platform.ts';
export { PlatformerBody, type PlatformerTuning } from './engine/world/platformer-body.ts';
export { PlayerController } from './engine/world/player-controller.ts';
export type { SolidRule } from './engine/world/solidity.ts';
export { type ObjectMakers, spawnObjects } from './engine/world/spawn.ts';
export { TileMapNode } from './engine/world/tile-map-node.ts';
export { solidGridOf, TileWorld } from './engine/world/tile-world.ts';
export { WanderController } from './engine/world/wander-controller.ts';
