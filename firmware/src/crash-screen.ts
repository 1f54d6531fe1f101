import { AudioBus, I18n, type Renderer, Script, type Steps, Text, wait, wrapText } from 'rgame-console/sdk';
import { type EventOf, request } from './channel.ts';
import { PanelScreen } from './panel-screen.ts';
import { AMBER, CORAL, fitted, FONT, MIST, PANEL, SNOW, systemMenu } from './style.ts';

const LEFT = 50;
const WIDTH = 540;
const TEXT_WIDTH = WIDTH - 24;
const MAX_LINES = 6;
const LINE = 14;

export class CrashScreen extends PanelScreen {
  private readonly lines: readonly string[];
  private readonly places: readonly string[];
  private readonly replay: string;

  constructor(private readonly crash: EventOf<'crash'>) {
    super(I18n.t('crash.heading', { title: fitted(crash.title, 200) }), false);
    this.headingColor = CORAL;
    const message = crash.message.slice(0, 2000).replace(/^[a-z]/, (letter) => letter.toUpperCase());
    this.lines = wrapText(message, TEXT_WIDTH, FONT)
      .slice(0, MAX_LINES)
      .map((line) => fitted(line, TEXT_WIDTH));
    this.places = crash.places.map((place) => I18n.t('crash.place', { place: fitted(place, TEXT_WIDTH - 20, 'end') }));
    this.replay = crash.replay === null ? '' : I18n.t('crash.replay', { file: fitted(crash.replay, 330, 'end') });
    this.addComponent(new Script(() => this.offerMenu()));
    AudioBus.playSound('sounds/trouble.mml');
  }

  override onDraw(r: Renderer): void {
    const { lines, places } = this;
    const height = (lines.length + places.length) * LINE + 26;
    super.onDraw(r);
    PANEL.draw(r, LEFT, 70, WIDTH, height);
    for (let i = 0; i < lines.length; i++) r.text(lines[i], LEFT + 12, 80 + i * LINE, SNOW);
    for (let i = 0; i < places.length; i++)
      r.text(places[i], LEFT + 12, 86 + (lines.length + i) * LINE, i === 0 ? AMBER : MIST);
    r.text(this.replay, LEFT, 74 + height, MIST);
  }

  /** Late, because the player is probably still pressing fire, which is also confirm. */
  private *offerMenu(): Steps {
    yield wait(0.5);
    const { exits } = this.crash;
    const menu = this.addChild(systemMenu(262, 200));
    if (exits.includes('shelf')) {
      menu.button(new Text('menu.shelf'), () => request({ type: 'shelf' }));
      menu.onCancel.connect(() => request({ type: 'shelf' }));
    }
    menu.button(new Text('crash.restart'), () => request({ type: 'reset' }));
    for (const type of exits)
      if (type === 'exportReplay' || type === 'quit') menu.button(new Text(`menu.${type}`), () => request({ type }));
  }
}
