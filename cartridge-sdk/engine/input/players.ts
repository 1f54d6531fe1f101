import { Input, MAX_GAMEPADS, type Rebindings } from '../../../console/spec/index.ts';
import { Controls } from '../../util/controls.ts';
import { Signal } from '../../util/signal.ts';
import { Component } from '../scene/component.ts';
import { ActionMapper } from './action-mapper.ts';
import { buttonName } from './button-names.ts';
import type { Actions, InputSource } from './actions.ts';
import type { Devices } from './devices.ts';
import { type ActionName, InputMap } from './input-map.ts';
import { withRebindings } from './rebinding.ts';

/** One seat, and whoever is in it. */
export class Player {
  /** Whether a device has this seat. The only seat of a one-player game always counts as taken. */
  isSeated = false;
  /** @internal */
  readonly mapper: ActionMapper;

  constructor(
    readonly seat: number,
    private map: InputMap,
    private readonly onNewMap: () => void,
  ) {
    this.mapper = new ActionMapper(map, null);
  }

  get actions(): Actions {
    return this.mapper.actions;
  }

  /** The device that this seat listens to, or null. */
  get device(): number | null {
    return this.mapper.device;
  }

  /** Each player may have different buttons for the game's actions. Their choices in the system menu come on top. */
  get inputMap(): InputMap {
    return this.map;
  }

  set inputMap(map: InputMap) {
    if (map === this.map) return;
    this.map = map;
    this.onNewMap();
  }

  /** The button to show this player in a prompt, as they have bound it, or null. */
  buttonFor(action: ActionName, direction: 1 | -1 = 1): number | null {
    return this.mapper.map.buttonFor(action, this.device ?? Controls.KEYBOARD, direction);
  }

  /** That button's name, or with no direction an axis's two. It allocates nothing once it has been asked. */
  buttonName(action: ActionName, direction?: 1 | -1): string {
    const last = this.buttonFor(action, direction);
    return last === null ? '?' : buttonName(this.buttonFor(action, direction ?? -1) ?? last, last);
  }
}

export interface PlayersOptions {
  readonly input?: InputMap;
}

/**
 * The seats of a game, as a system on the root. With one seat, the device last used has it. With more, a device takes
 * the first free seat by pressing confirm; until one has, seat 0 listens to the device last used, so menus work.
 */
export class Players extends Component implements InputSource {
  readonly seats: readonly Player[];
  readonly onJoin: Signal<[player: Player]> = new Signal();
  /** Also when a seated player's pad is unplugged. */
  readonly onLeave: Signal<[player: Player]> = new Signal();
  /** Set this to false to keep newcomers out, such as during a round. */
  isJoinable = true;
  /** @internal Goes up whenever a seat gets another map. */
  mapChanges = 0;

  private rebindings: Rebindings = {};
  /** One for each device, to notice presses on those that have no seat. */
  private readonly listeners: readonly ActionMapper[];
  private readonly buttonsSeen = new Int32Array(Input.Words);

  constructor(seats: number = 1, { input = InputMap.default }: PlayersOptions = {}) {
    super();
    if (!Number.isInteger(seats) || seats < 1 || seats > MAX_GAMEPADS) {
      throw new RangeError(`a game has 1 to ${MAX_GAMEPADS} seats, got ${seats}`);
    }
    const onNewMap = (): void => {
      this.mapChanges++;
      this.rebind(this.rebindings);
    };
    this.seats = Array.from({ length: seats }, (_, seat) => new Player(seat, input, onNewMap));
    this.listeners = Array.from({ length: 1 + MAX_GAMEPADS }, (_, device) => new ActionMapper(input, device));
    this.seats[0].mapper.device = Controls.KEYBOARD;
    this.seats[0].isSeated = seats === 1;
  }

  get seatedCount(): number {
    let count = 0;
    for (let i = 0; i < this.seats.length; i++) if (this.seats[i].isSeated) count++;
    return count;
  }

  /** The first seat that is taken, or 0 when none is. Its player works seat 0's menus while that is empty. */
  get leadSeat(): number {
    for (let seat = 0; seat < this.seats.length; seat++) if (this.seats[seat].isSeated) return seat;
    return 0;
  }

  get(seat: number): Player {
    const player = this.seats[seat];
    if (player) return player;
    throw new RangeError(
      `there is no seat ${seat}: they run from 0 to ${this.seats.length - 1}; see players in cart.yml`,
    );
  }

  actionsFor(seat: number): Actions {
    return this.get(seat).actions;
  }

  /** Seats a device without its pressing anything. Two seats with different maps can share the keyboard this way. */
  seat(seat: number, device: number): void {
    const player = this.get(seat);
    const first = this.seats[0];
    if (!first.isSeated && first.device === device) first.mapper.device = null;
    player.mapper.device = device;
    if (player.isSeated) return;
    player.isSeated = true;
    this.onJoin.emit(player);
  }

  leave(seat: number): void {
    const player = this.get(seat);
    player.mapper.device = null;
    if (!player.isSeated || this.seats.length === 1) return;
    player.isSeated = false;
    this.onLeave.emit(player);
  }

  /** @internal The first seat with the same map as this one. Seats that share a map share its rebindings. */
  ownerOfMap(seat: number): number {
    return this.seats.findIndex(({ inputMap }) => inputMap === this.seats[seat].inputMap);
  }

  /** @internal */
  rebind(rebindings: Rebindings): void {
    this.rebindings = rebindings;
    for (const { mapper, inputMap, seat } of this.seats)
      mapper.map = withRebindings(inputMap, this.ownerOfMap(seat), rebindings);
  }

  /** Reads the devices. The console does this each tick, before the control phase. */
  poll(devices: Devices): void {
    const { seats, listeners } = this;
    for (let seat = 0; seat < seats.length; seat++) {
      const { device } = seats[seat];
      if (device !== null && !devices.isConnected(device)) this.leave(seat);
    }
    let newcomers = 0;
    for (let device = 0; device < listeners.length; device++) {
      const listener = listeners[device];
      if (listener.map !== seats[0].mapper.map) listener.map = seats[0].mapper.map;
      const wasConnected = listener.device !== null;
      listener.device = devices.isConnected(device) ? device : null;
      if (!wasConnected && listener.device === null) continue;
      listener.poll(devices);
      const isUsed = devices.takeNewPress(device, this.buttonsSeen) || listener.hasPress;
      if (isUsed) newcomers |= this.answerPress(device, listener.actions.pressed('ui_confirm'));
    }
    for (let seat = 0; seat < seats.length; seat++) {
      seats[seat].mapper.poll(devices);
      // The press that joins a running game must not also fire. Seat 0's goes through, to start the game.
      if (seat > 0 && newcomers & (1 << seat)) seats[seat].mapper.swallowPresses();
    }
    const { leadSeat } = this;
    if (leadSeat > 0) seats[0].mapper.borrowMenuActions(seats[leadSeat].actions);
  }

  /** Answers a bit for the seat that the device took, if it took one. */
  private answerPress(device: number, isConfirm: boolean): number {
    const { seats } = this;
    let free = -1;
    for (let seat = seats.length - 1; seat >= 0; seat--) {
      if (seats[seat].isSeated && seats[seat].device === device) return 0;
      if (!seats[seat].isSeated) free = seat;
    }
    if (seats.length === 1 || free === 0) seats[0].mapper.device = device;
    // Seat 0 drives the menus, so it can always be taken again.
    if (!isConfirm || free < 0 || (!this.isJoinable && free > 0)) return 0;
    this.seat(free, device);
    return 1 << free;
  }
}
