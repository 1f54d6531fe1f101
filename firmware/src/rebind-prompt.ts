import { AudioBus, Controls, Node2D, type Renderer, Text } from 'rgame-console/sdk';
import { ButtonWatcher } from './buttons.ts';
import { request } from './channel.ts';
import { LAYER, MIDDLE, MIST, PANEL, SNOW, VEIL } from './style.ts';

/** Every button can be chosen, Escape too, so the way out is to wait, or to press one of the other kind. */
const SECONDS = 5;

export class RebindPrompt extends Node2D {
  private readonly buttons = new ButtonWatcher();
  private readonly question: Text<['name']>;
  private readonly countdown = new Text('rebinding.countdown', 'seconds');
  private secondsLeft = SECONDS;

  constructor(
    private readonly controlId: string,
    name: string,
    private readonly side: 'key' | 'pad',
  ) {
    super({ z: LAYER.PROMPT });
    this.question = new Text(`rebinding.press_${side}`, 'name').with(name);
  }

  override onUpdate(dt: number): void {
    this.secondsLeft -= dt;
    const button = this.buttons.poll();
    if (button !== null || this.secondsLeft <= 0) this.finish(button);
  }

  override onDraw(r: Renderer): void {
    const { question, countdown } = this;
    r.rect(0, 0, r.width, r.height, VEIL);
    PANEL.draw(r, MIDDLE - 200, 148, 400, 60);
    r.text(question, MIDDLE - r.textWidth(question) / 2, 160, SNOW);
    r.text(countdown.with(Math.ceil(this.secondsLeft)), MIDDLE - r.textWidth(countdown) / 2, 182, MIST);
  }

  private finish(button: number | null): void {
    const fits = button !== null && Controls.isPadButton(button) === (this.side === 'pad');
    if (fits) request({ type: 'rebind', control: this.controlId, to: { [this.side]: button } });
    AudioBus.playSound(fits ? 'sounds/choose.mml' : 'sounds/back.mml');
    this.queueFree();
  }
}
