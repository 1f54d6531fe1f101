import { AudioBus, type Menu, type MenuToggle, Text, type TextLike } from 'rgame-console/sdk';
import { type MenuState, type Options, request } from './channel.ts';
import { ControlsPage } from './controls-page.ts';
import { PanelScreen } from './panel-screen.ts';
import { fitted, FONT, systemMenu } from './style.ts';

const set = (options: Partial<Options>): void => request({ type: 'set', options });

/** Over a paused game, or over the shelf, where it has only the settings. */
export class SystemMenu extends PanelScreen {
  private readonly menu: Menu = this.addChild(systemMenu(76, 260));
  private readonly fullscreen: MenuToggle;
  private readonly title: TextLike;
  private controls: ControlsPage | null = null;

  constructor(private state: MenuState) {
    super(state.title === null ? new Text('menu.settings') : fitted(state.title, 300));
    const { menu } = this;
    const { title, options, exits } = state;
    const isInGame = title !== null;
    this.title = this.heading;
    const resume = (): void => {
      AudioBus.playSound('sounds/back.mml');
      request({ type: 'resume' });
    };
    menu.onCancel.connect(resume);
    menu.button(new Text(isInGame ? 'menu.resume' : 'menu.back'), resume);
    if (isInGame) menu.button(new Text('menu.reset'), () => request({ type: 'reset' }));
    menu.slider(new Text('menu.music'), options.music, (music) => set({ music }));
    menu.slider(new Text('menu.effects'), options.effects, (effects) => {
      set({ effects });
      AudioBus.playSound('sounds/choose.mml');
    });
    this.fullscreen = menu.toggle(new Text('menu.fullscreen'), options.fullscreen, (fullscreen) => set({ fullscreen }));
    this.addLanguages(state);
    if (isInGame) menu.button(new Text('menu.controls'), () => this.showControls()).enabled = state.controls.length > 0;
    for (const type of exits)
      if (isInGame || type === 'quit') menu.button(new Text(`menu.${type}`), () => request({ type }));
    AudioBus.playSound('sounds/choose.mml');
  }

  refresh(state: MenuState): void {
    this.state = state;
    this.fullscreen.value = state.options.fullscreen;
    this.controls?.refresh(state);
  }

  /** Not from the page's own handler, or the press that closed it would close this too. */
  override onUpdate(): void {
    if (this.controls?.isQueuedForFree) this.controls = null;
    this.menu.visible = this.controls === null;
    this.heading = this.controls?.heading ?? this.title;
  }

  private addLanguages({ languages, options }: MenuState): void {
    const locales = [null, ...languages.map(([locale]) => locale)];
    const names = languages.map(([locale, name]) => (FONT.covers(name) ? fitted(name, 130) : locale));
    this.menu.choice(
      new Text('menu.language'),
      [new Text('menu.automatic'), ...names],
      locales.indexOf(options.locale),
      (index) => set({ locale: locales[index] }),
    );
  }

  private showControls(): void {
    AudioBus.playSound('sounds/choose.mml');
    this.controls = this.addChild(new ControlsPage(this.state));
  }
}
