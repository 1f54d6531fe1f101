import { Controls, defineCart, InputMap, Node2D } from 'rgame-console/sdk';
import { BootScreen } from './boot-screen.ts';
import { nextEvent, type SystemEvent } from './channel.ts';
import { CrashScreen } from './crash-screen.ts';
import { DevOverlay } from './dev-overlay.ts';
import { FiguresOverlay } from './figures-overlay.ts';
import { Notices } from './notices.ts';
import { Shelf } from './shelf.ts';
import { LAYER } from './style.ts';
import { SystemMenu } from './system-menu.ts';

/** Shows what the console says is on: the shelf or a game, at most one screen over that, and the notices. */
class Firmware extends Node2D {
  private readonly shelf = this.addChild(new Shelf());
  private readonly notices = this.addChild(new Notices());
  private readonly figures = this.addChild(new FiguresOverlay());
  private readonly dev = this.addChild(new DevOverlay());
  private screen: Node2D | null = null;

  /** After the control phase, so that the press that opened a screen does not work it too. */
  override onUpdate(): void {
    for (let event = nextEvent(); event !== null; event = nextEvent()) this.answer(event);
    this.shelf.paused = !this.shelf.visible || this.screen?.isInTree === true;
  }

  private answer(event: SystemEvent): void {
    switch (event.type) {
      case 'boot':
        return this.show(new BootScreen(), true);
      case 'shelf':
      case 'game':
        return this.show(null, event.type === 'shelf');
      case 'menu':
        return this.show(new SystemMenu(event), event.title === null);
      case 'menuChanged':
        return this.screen instanceof SystemMenu ? this.screen.refresh(event) : undefined;
      case 'crash':
        return this.show(new CrashScreen(event), false);
      case 'carts':
        return this.shelf.stock(event);
      case 'label':
        return this.shelf.attach(event);
      case 'notice':
        return this.notices.post(event);
      case 'problem':
        return this.dev.showProblem(event);
      case 'moment':
        return void (this.dev.moment = event.moment);
      case 'figures':
        return this.figures.refresh(event.figures);
    }
  }

  private show(screen: Node2D | null, showsShelf: boolean): void {
    this.screen?.queueFree();
    this.screen = screen;
    this.shelf.visible = showsShelf;
    if (!showsShelf) this.shelf.clear();
    if (screen) this.addChild(screen).z = LAYER.SCREEN;
  }
}

const input = new InputMap({
  page_up: { buttons: [Controls.KEY_PAGEUP, Controls.PAD_LEFT_SHOULDER] },
  page_down: { buttons: [Controls.KEY_PAGEDOWN, Controls.PAD_RIGHT_SHOULDER] },
});

declare module 'rgame-console/sdk' {
  interface CartActions {
    page_up: true;
    page_down: true;
  }
}

export default defineCart({ root: () => new Firmware(), input });
