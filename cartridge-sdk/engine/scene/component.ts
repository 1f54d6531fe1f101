import type { Branch } from './branch.ts';
import { Hooks } from './hooks.ts';
import type { Node2D } from './node2d.ts';
import type { Transform } from './transform.ts';

export type ComponentClass<T extends Component> = abstract new (...args: never[]) => T;

/** A slot's name, which tells the compiler what kind of component sits there. */
export type SlotName<T extends Component> = string & { readonly holds: T };

/** Names a slot, for a node with more than one component of a class: `const FEET = slot<BoxCollider>('feet')`. */
export function slot<T extends Component>(name: string): SlotName<T> {
  return name as SlotName<T>;
}

/** A piece of behaviour on a node. On a scene or on the root it is a system, which `node.system` finds. */
export class Component extends Hooks {
  /** @internal */
  branch: Branch | null = null;

  /** Throws until the component has been added to a node. */
  get node(): Node2D {
    return this.host.node;
  }

  /** The node's position, angle, scale and size. */
  get transform(): Transform {
    return this.host;
  }

  /** @internal */
  get host(): Branch {
    return this.branch ?? notAdded(this);
  }

  /** The node has entered the tree, so its systems can be found. Runs before the node's own `onAdd`. */
  onAttach(): void {}

  /** The node is leaving the tree, or the component the node. Undo here what `onAttach` did. */
  onDetach(): void {}
}

function notAdded(component: Component): never {
  throw new Error(`this ${component.constructor.name} is on no node yet; use its node from onAttach on`);
}
