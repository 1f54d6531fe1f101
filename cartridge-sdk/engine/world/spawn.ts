import { TileFlip } from '../../../console/spec/index.ts';
import { suggest } from '../../util/suggest.ts';
import { type Anchor, anchorHalves, Sprite } from '../components/sprite.ts';
import { Node2D } from '../scene/node2d.ts';
import type { MapObject } from '../tiles/map-layers.ts';

/** By an object's class. A maker that is null, or answers null, spawns nothing. */
export type ObjectMakers = Readonly<Record<string, ((object: MapObject) => Node2D | null) | null>>;

export interface SpawnOptions {
  /** The point of each object that its node is put at; `center` when left out. */
  readonly anchor?: Anchor;
  /** By class, for those that differ from `anchor`. */
  readonly anchors?: Readonly<Record<string, Anchor>>;
}

/**
 * Adds a node to `parent` for each object, at its place and rotation. A class with no maker throws. Of the objects with
 * no class, a tile becomes a sprite and the rest are passed over.
 */
export function spawnObjects(
  objects: readonly MapObject[],
  parent: Node2D,
  makers: ObjectMakers,
  { anchor = 'center', anchors = {} }: SpawnOptions = {},
): Node2D[] {
  for (const each of [anchor, ...Object.values(anchors)]) anchorHalves(each);
  for (const className of Object.keys(anchors)) {
    if (!Object.hasOwn(makers, className))
      throw new RangeError(
        `the class '${className}' has an anchor but no maker. ${suggest(className, Object.keys(makers))}`,
      );
  }
  return objects.flatMap((object) => {
    const node = make(object, makers, anchor);
    if (!node) return [];
    const [halvesX, halvesY] = anchorHalves(
      Object.hasOwn(anchors, object.className) ? anchors[object.className] : anchor,
    );
    const x = (object.width * halvesX) / 2;
    const y = (object.height * halvesY) / 2;
    node.x = object.x + x * Math.cos(object.rotation) - y * Math.sin(object.rotation);
    node.y = object.y + x * Math.sin(object.rotation) + y * Math.cos(object.rotation);
    node.angle += object.rotation;
    return parent.addChild(node);
  });
}

function make(object: MapObject, makers: ObjectMakers, anchor: Anchor): Node2D | null {
  const { className, image, flips } = object;
  if (Object.hasOwn(makers, className)) return makers[className]?.(object) ?? null;
  if (className !== '') {
    throw new RangeError(
      `object ${object.id} has the class '${className}', which has no maker. ${suggest(className, Object.keys(makers))}`,
    );
  }
  if (image === null) return null;
  const visible = object.visible && object.layer.visible;
  const node = new Node2D({ scaleX: object.width / image.width, scaleY: object.height / image.height, visible });
  const tint = object.layer.tint.withAlpha(Math.round(object.layer.tint.a * object.layer.opacity * object.opacity));
  node.addComponent(
    new Sprite(image, { anchor, tint, flipX: (flips & TileFlip.X) !== 0, flipY: (flips & TileFlip.Y) !== 0 }),
  );
  return node;
}
