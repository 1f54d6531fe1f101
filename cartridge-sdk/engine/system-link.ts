import { MAX_CONTROL_ID_LENGTH, MAX_CONTROLS, type Offer, type Rebindings } from '../../console/spec/index.ts';
import { consolePort } from '../util/console-port.ts';
import type { Players } from './input/players.ts';
import { controlsOf } from './input/rebinding.ts';
import { I18n } from './text/i18n.ts';

/** Keeps the game and the system menu in step: the player's choices come in, and what can be chosen goes out. */
export class SystemLink {
  private locale = consolePort().locale;
  private bindings: Rebindings | null = null;
  private offeredLanguage = -1;
  private offeredMaps = -1;

  constructor(private readonly players: Players) {}

  /** Call this before each tick. */
  update(): void {
    const { locale, bindings } = consolePort();
    if (locale !== this.locale) I18n.follow((this.locale = locale));
    if (bindings !== this.bindings) this.players.rebind((this.bindings = bindings));
    if (this.offeredLanguage !== I18n.generation || this.offeredMaps !== this.players.mapChanges) this.offer();
  }

  private offer(): void {
    const { players } = this;
    this.offeredLanguage = I18n.generation;
    this.offeredMaps = players.mapChanges;
    const controls = players.seats
      .filter(({ seat }) => players.ownerOfMap(seat) === seat)
      .flatMap(({ inputMap, seat }) => controlsOf(inputMap, seat))
      .filter(({ id }) => id.length <= MAX_CONTROL_ID_LENGTH)
      .slice(0, MAX_CONTROLS);
    consolePort().offer(JSON.stringify({ locales: I18n.locales, controls } satisfies Offer));
  }
}
