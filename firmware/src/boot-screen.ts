import { AudioBus, Node2D, type Playback, type Renderer, SCREEN_HEIGHT } from 'rgame-console/sdk';
import { ButtonWatcher } from './buttons.ts';
import { drawLogo, LOGO_HEIGHT, LOGO_WIDTH } from './logo.ts';
import { MIDDLE, NIGHT } from './style.ts';

const BLOCK = 8;
const DRAWING_STARTS = 0.15;
const DRAWING_SECONDS = 0.65;
const FADE_STARTS = 1.45;
const FADE_SECONDS = 0.25;

/** It lies over the shelf, which is being filled meanwhile. */
export class BootScreen extends Node2D {
  private readonly buttons = new ButtonWatcher();
  private readonly chime: Playback = AudioBus.playSound('sounds/chime.mml');
  private age = 0;

  override onUpdate(dt: number): void {
    this.age += dt;
    const isSkipped = this.buttons.poll() !== null;
    if (isSkipped) this.chime.stop(0.1);
    if (isSkipped || this.age > FADE_STARTS + FADE_SECONDS) this.queueFree();
  }

  override onDraw(r: Renderer): void {
    const progress = Math.min(1, (this.age - DRAWING_STARTS) / DRAWING_SECONDS);
    r.fade(1 - (this.age - FADE_STARTS) / FADE_SECONDS);
    r.rect(0, 0, r.width, r.height, NIGHT);
    drawLogo(r, MIDDLE - (LOGO_WIDTH * BLOCK) / 2, (SCREEN_HEIGHT - LOGO_HEIGHT * BLOCK) / 2, BLOCK, progress);
  }
}
