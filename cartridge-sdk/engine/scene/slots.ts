import { suggest } from '../../util/suggest.ts';
import type { Component, ComponentClass } from './component.ts';

export type SlotKey = string | ComponentClass<Component>;

/** A component in its place on a node. */
export class Slot {
  isAttached = false;

  constructor(
    readonly key: SlotKey,
    readonly component: Component,
    /** Zero once the component has been removed. */
    public phases: number,
    /** The pass during which it was added, which it sits out. */
    readonly joinedPass: number,
  ) {}
}

/** The slot with this key, or else the only one that holds a kind of this class. */
export function findComponent(slots: readonly Slot[], key: SlotKey): Component | null {
  if (typeof key !== 'string' && typeof key !== 'function') {
    throw new TypeError(`a component is looked up by its class or its slot's name, got ${String(key)}`);
  }
  for (let i = 0; i < slots.length; i++) if (slots[i].key === key) return slots[i].component;
  if (typeof key === 'string') return null;
  let found: Slot | null = null;
  for (let i = 0; i < slots.length; i++) {
    if (!(slots[i].component instanceof key)) continue;
    if (found)
      throw new Error(`both ${keyName(found.key)} and ${keyName(slots[i].key)} are a ${key.name}; ask for one`);
    found = slots[i];
  }
  return found?.component ?? null;
}

export function keyName(key: SlotKey): string {
  return typeof key === 'string' ? key : key.name;
}

export function missingComponent(owner: string, slots: readonly Slot[], key: SlotKey): Error {
  const present = slots.map((slot) => keyName(slot.key));
  return new Error(`${owner} has no component ${keyName(key)}. ${suggest(keyName(key), present)}`);
}
