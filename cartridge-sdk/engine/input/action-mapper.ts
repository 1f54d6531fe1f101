import { Controls } from '../../util/controls.ts';
import { Actions, ActionState } from './actions.ts';
import type { Devices } from './devices.ts';
import type { InputMap, ResolvedBinding } from './input-map.ts';

/** A stick that acts as a button goes down past the first and comes up short of the second, so it cannot chatter. */
const STICK_PRESS = 0.5;
const STICK_RELEASE = 0.35;

/** Turns one device's state into Actions, through an InputMap. */
export class ActionMapper<Name extends string = string> {
  /** The same object in every tick. */
  readonly actions: Actions<Name> = new Actions();
  private currentMap: InputMap<string>;
  private bindings: readonly ResolvedBinding[] = [];
  private states: readonly ActionState[] = [];

  constructor(
    map: InputMap<Name>,
    /** Null reads as nothing pressed. */
    public device: number | null = Controls.KEYBOARD,
  ) {
    this.map = this.currentMap = map;
  }

  get map(): InputMap<string> {
    return this.currentMap;
  }

  /** An action in both maps keeps its state, so a held button does not press again. */
  set map(map: InputMap<string>) {
    const { states } = this.actions;
    this.currentMap = map;
    this.bindings = map.actions.map((name) => map.binding(name));
    this.states = map.actions.map((name) => states.get(name) ?? new ActionState());
    states.clear();
    map.actions.forEach((name, i) => states.set(name, this.states[i]));
  }

  /** Reads the device. Call it once a tick. */
  poll(devices: Devices): Actions<Name> {
    for (let i = 0; i < this.states.length; i++) {
      const state = this.states[i];
      state.wasHeld = state.isHeld;
      state.isHeld = false;
      state.value = 0;
      if (this.device !== null) read(state, this.bindings[i], devices, this.device);
    }
    this.readPointer(devices);
    return this.actions;
  }

  /** Makes what is held now count as held before, so that it is not a press. */
  swallowPresses(): void {
    for (const state of this.states) state.wasHeld = state.isHeld;
    this.actions.pointer.pressed = false;
  }

  /** @internal After polling, takes on the `ui_` actions that another player is using. */
  borrowMenuActions(lender: Actions<string>): void {
    const names = this.currentMap.actions;
    for (let i = 0; i < names.length; i++) {
      const theirs = names[i].startsWith('ui_') ? lender.states.get(names[i]) : undefined;
      if (!theirs || !(theirs.isHeld || theirs.wasHeld)) continue;
      this.states[i].isHeld = theirs.isHeld;
      this.states[i].wasHeld = theirs.wasHeld;
      this.states[i].value = theirs.value;
    }
  }

  /** Whether an action began in this tick, or the pointer was pressed. */
  get hasPress(): boolean {
    for (let i = 0; i < this.states.length; i++) if (this.states[i].isHeld && !this.states[i].wasHeld) return true;
    return this.actions.pointer.pressed;
  }

  private readPointer(devices: Devices): void {
    const { pointer } = this.actions;
    const isOwner = this.device === Controls.KEYBOARD;
    const held = isOwner && devices.isDown(Controls.KEYBOARD, Controls.POINTER_LEFT);
    pointer.isOnScreen = isOwner && devices.isPointerOnScreen;
    pointer.moved = pointer.isOnScreen && (pointer.x !== devices.pointerX || pointer.y !== devices.pointerY);
    pointer.x = devices.pointerX;
    pointer.y = devices.pointerY;
    pointer.pressed = held && !pointer.held;
    pointer.released = pointer.held && !held;
    pointer.held = held;
  }
}

/** 1 or 0. */
function countAnyDown(buttons: readonly number[], devices: Devices, device: number): number {
  for (let i = 0; i < buttons.length; i++) if (devices.isDown(device, buttons[i])) return 1;
  return 0;
}

function read(state: ActionState, binding: ResolvedBinding, devices: Devices, device: number): void {
  const { stick, toward, deadZone } = binding;
  const negative = countAnyDown(binding.negative, devices, device);
  const positive = countAnyDown(binding.positive, devices, device);
  state.value = positive - negative;
  state.isHeld = positive !== negative;
  if (state.isHeld || stick < 0) return;

  const raw = devices.axis(device, stick);
  const push = toward === 0 ? Math.abs(raw) : raw * toward;
  if (push <= deadZone) return;
  state.value = ((push - deadZone) / (1 - deadZone)) * (toward === 0 ? Math.sign(raw) : 1);
  state.isHeld = toward === 0 || push > (state.wasHeld ? STICK_RELEASE : STICK_PRESS);
}
