import { type Actions, AudioBus, KeyRepeat, Node2D, type Renderer, Z } from 'rgame-console/sdk';
import type { Field } from '../battle/field.ts';
import type { Plot } from '../battle/plot.ts';
import { CREAM, GOLD, INK } from '../style.ts';
import { OfferWheel } from './offer-wheel.ts';
import { type Offer, offersFor } from './offers.ts';
import { plotAt, plotToward } from './plot-search.ts';
import { drawRing } from './ring.ts';

/** The cursor. It goes from plot to plot, and opens the wheel on one. */
export class Builder extends Node2D {
  readonly wheel: OfferWheel;
  plot: Plot;
  private readonly horizontal = new KeyRepeat('ui_left', 'ui_right');
  private readonly vertical = new KeyRepeat('ui_up', 'ui_down');
  private age = 0;

  constructor(private readonly field: Field) {
    super({ x: field.plots[0].x, y: field.plots[0].y, z: Z.OVERLAY });
    this.plot = field.plots[0];
    this.wheel = this.addChild(new OfferWheel(field.stores));
    // The first wave lowers what a tower sells for.
    field.director.onWave.connect(() => {
      if (field.director.number === 1 && this.plot.tower) this.wheel.close();
    });
  }

  private get hasBegun(): boolean {
    return this.field.director.number > 0;
  }

  override onControl(actions: Actions): void {
    const stepX = this.horizontal.poll(actions);
    const stepY = this.vertical.poll(actions);
    if (this.wheel.visible) this.workWheel(actions, stepX, stepY);
    else this.roam(actions, stepX, stepY);
  }

  override onUpdate(dt: number): void {
    this.age += dt;
    this.x += (this.plot.x - this.x) * 0.4;
    this.y += (this.plot.y - this.y) * 0.4;
  }

  override onDraw(r: Renderer): void {
    const { tower } = this.plot;
    const { chosen } = this.wheel;
    if (tower) drawRing(r, tower.stats.range, CREAM);
    if (chosen && chosen.deed !== 'sell') drawRing(r, chosen.stats.range, GOLD);
    if (this.wheel.visible) return;
    const breath = Math.round(Math.sin(this.age * 6));
    for (let corner = 0; corner < 4; corner++) {
      const isLeft = corner % 2 === 0;
      const isTop = corner < 2;
      const x = isLeft ? -22 - breath : 20 + breath;
      const y = isTop ? (tower ? -38 : -15) - breath : 14 + breath;
      const armX = isLeft ? x : x - 6;
      const armY = isTop ? y : y - 6;
      r.rect(armX - 1, y - 1, 10, 4, INK);
      r.rect(x - 1, armY - 1, 4, 10, INK);
      r.rect(armX, y, 8, 2, GOLD);
      r.rect(x, armY, 2, 8, GOLD);
    }
  }

  private roam(actions: Actions, stepX: number, stepY: number): void {
    const { pointer } = actions;
    const { plots } = this.field;
    const pointed = pointer.moved || pointer.pressed ? plotAt(plots, pointer.x, pointer.y) : null;
    if (stepX !== 0) this.moveTo(plotToward(plots, this.plot, stepX, 0));
    if (stepY !== 0) this.moveTo(plotToward(plots, this.plot, 0, stepY));
    this.moveTo(pointed);
    if (!actions.pressed('ui_confirm') && !(pointed && pointer.pressed)) return;
    this.x = this.plot.x;
    this.y = this.plot.y;
    this.wheel.open(offersFor(this.plot, this.hasBegun));
  }

  private workWheel(actions: Actions, stepX: number, stepY: number): void {
    const { wheel } = this;
    const { pointer } = actions;
    const pointed = pointer.moved || pointer.pressed ? wheel.offerAt(pointer.x, pointer.y) : null;
    wheel.choose(pointed ?? wheel.offerToward(stepX, stepY));
    if (wheel.chosen && (actions.pressed('ui_confirm') || (pointed && pointer.pressed))) this.accept(wheel.chosen);
    else if (actions.pressed('ui_cancel') || actions.pressed('ui_confirm') || pointer.pressed) {
      wheel.close();
      AudioBus.playSound('sounds/move.mml', 1, 0.7);
    }
  }

  private moveTo(plot: Plot | null): void {
    if (plot === null || plot === this.plot) return;
    this.plot = plot;
    AudioBus.playSound('sounds/move.mml');
  }

  private accept({ deed, tower }: Offer): void {
    const { plot } = this;
    if (deed === 'sell') plot.sell(this.hasBegun);
    else if (!(deed === 'build' ? plot.build(tower) : plot.upgrade())) return this.wheel.refuse();
    AudioBus.playSound(`sounds/${deed}.mml`);
    this.wheel.close();
  }
}
