import type { Renderer } from '../drawing/renderer.ts';
import { Z } from '../drawing/z-bands.ts';
import { Players } from '../input/players.ts';
import { Component } from '../scene/component.ts';
import { Node2D } from '../scene/node2d.ts';
import { regionOf } from './split-layout.ts';

/** Keeps its node on the seat's region, by the seats' signals so that it holds while paused too. */
class RegionFit extends Component {
  private players: Players | null = null;

  private readonly fit = (): void => {
    const region = regionOf(this.players, this.node.seat);
    this.node.visible = region !== null;
    if (region) Object.assign(this.transform, region);
  };

  override onAttach(): void {
    this.players = this.node.findSystem(Players);
    this.players?.onJoin.connect(this.fit);
    this.players?.onLeave.connect(this.fit);
    this.fit();
  }

  override onDetach(): void {
    this.players?.onJoin.disconnect(this.fit);
    this.players?.onLeave.disconnect(this.fit);
  }

  override onDraw(r: Renderer): void {
    r.clip(0, 0, this.transform.width, this.transform.height);
  }
}

/**
 * One player's HUD. Its position and size are that player's part of the split screen, it is clipped to that, and it
 * gets that player's actions. It is hidden while the seat is empty.
 */
export class PlayerLayer extends Node2D {
  constructor(seat: number) {
    super({ inputOwner: seat, z: Z.HUD });
    this.addComponent(new RegionFit());
  }
}
