import type { InputLatch } from '../../../console/machine/input-latch.ts';
import {
  AXES,
  buttonBit,
  CONSOLE_BUTTONS,
  GAMEPAD_FIRST,
  KEYBOARD,
  MAX_GAMEPADS,
} from '../../../console/spec/index.ts';
import type { Player, Players } from '../../index.ts';
import type { Button, TestPad, TestPlayer } from './api.ts';

export interface Playable {
  readonly latch: InputLatch;
  readonly players: Players;
  step(ticks: number): void;
}

/** Presses real buttons on a real device, and finds the ones that an action is bound to. */
abstract class DeviceHands {
  /** What each thing is held by, and how to let go of it. */
  private readonly held = new Map<Button, { readonly means: string; set(isDown: boolean): void }>();

  constructor(protected readonly game: Playable) {}

  protected abstract deviceFor(button: Button): number;

  press(button: Button, direction: number = 1): void {
    this.hold(button, direction);
    this.game.step(1);
    this.release(button);
    this.game.step(1);
  }

  hold(button: Button, direction: number = 1): void {
    const { latch, players } = this.game;
    const device = this.deviceFor(button);
    const { inputMap } = this.seatOn(device) ?? players.get(0);
    const id = typeof button === 'string' ? inputMap.buttonFor(button, device, direction < 0 ? -1 : 1) : button;
    if (device !== KEYBOARD) latch.setPresent(device, true);
    if (id !== null) {
      if (!(buttonBit(device, id) >= 0) || CONSOLE_BUTTONS.includes(id))
        throw new RangeError(
          `${id} is no button that a cart gets from ${device === KEYBOARD ? 'the keyboard' : 'a pad'}`,
        );
      return this.begin(button, `${device} ${id}`, (isDown) => latch.setButton(device, id, isDown));
    }
    const { stick, toward } = inputMap.binding(button as string);
    if (stick < 0 || device === KEYBOARD)
      throw new RangeError(
        `'${button}' has no button on ${device === KEYBOARD ? 'the keyboard. Press it on game.pad(0)' : 'a pad'}`,
      );
    const value = stick >= AXES.AXIS_TRIGGER_LEFT ? 1 : toward || direction;
    this.begin(button, `${device} ${stick} ${value}`, (isDown) => latch.setAxis(device, stick, isDown ? value : 0));
  }

  release(button: Button): void {
    this.held.get(button)?.set(false);
    this.held.delete(button);
  }

  protected seatOn(device: number): Player | undefined {
    return this.game.players.seats.find((player) => player.device === device);
  }

  /** Holding something again by the same means must not show as a release. */
  private begin(button: Button, means: string, set: (isDown: boolean) => void): void {
    if (this.held.get(button)?.means !== means) this.release(button);
    set(true);
    this.held.set(button, { means, set });
  }
}

export class PadHands extends DeviceHands implements TestPad {
  private readonly device: number;

  constructor(game: Playable, slot: number) {
    super(game);
    if (!Number.isInteger(slot) || slot < 0 || slot >= MAX_GAMEPADS)
      throw new RangeError(`pads are 0 to ${MAX_GAMEPADS - 1}, not ${slot}`);
    this.device = GAMEPAD_FIRST + slot;
    game.latch.setPresent(this.device, true);
  }

  tilt(axis: number, value: number): void {
    this.game.latch.setPresent(this.device, true);
    this.game.latch.setAxis(this.device, axis, value);
  }

  unplug(): void {
    this.game.latch.releaseAll(this.device);
    this.game.latch.setPresent(this.device, false);
  }

  protected deviceFor(): number {
    return this.device;
  }
}

export class PlayerHands extends DeviceHands implements TestPlayer {
  private joiningWith: number | null = null;

  constructor(
    game: Playable,
    private readonly seat: number,
  ) {
    super(game);
    game.players.get(seat);
  }

  join(): Player {
    const player = this.game.players.get(this.seat);
    if (player.isSeated) return player;
    let device = KEYBOARD;
    while (this.seatOn(device)?.isSeated) device++;
    this.joiningWith = device;
    this.press('ui_confirm');
    this.joiningWith = null;
    if (player.isSeated) return player;
    throw new Error(
      `seat ${this.seat} was not taken. Seats are taken in order, and only while the game lets players join`,
    );
  }

  protected override seatOn(device: number): Player | undefined {
    const player = this.game.players.get(this.seat);
    return player.device === device ? player : super.seatOn(device);
  }

  protected deviceFor(button: Button): number {
    const device = this.joiningWith ?? this.game.players.get(this.seat).device ?? (this.seat === 0 ? KEYBOARD : null);
    if (device === null) throw new Error(`nobody is in seat ${this.seat}. Call game.player(${this.seat}).join() first`);
    if (typeof button === 'string' || buttonBit(device, button) >= 0) return device;
    return device === KEYBOARD ? GAMEPAD_FIRST : KEYBOARD;
  }
}
