import { CartSession, type TickInput } from '../../../console/machine/cart-session.ts';
import { InputLatch } from '../../../console/machine/input-latch.ts';
import { MemorySaves } from '../../../console/machine/save-ledger.ts';
import type { CartDefinition, Game, Players, SoundPath } from '../../index.ts';
import type { Played } from './api.ts';
import type { Bench } from './bench.ts';

/** What a game can do wrong and play on from. In a test, each is a failure. */
export interface Witness {
  complain(message: string): void;
  log(line: string): void;
}

/** In pixels. The same words this near to each other are a text and its shadow or outline. */
const SHADOW_REACH = 2;

/** One run of a game on a bench, with an eye on the things that bytes alone do not tell: its words and its sounds' names. */
export class RunningGame {
  readonly latch: InputLatch = new InputLatch();
  readonly saves: MemorySaves;
  readonly session: CartSession;
  readonly plays: Played[] = [];
  readonly log: string[] = [];
  /** Of the last frame. */
  readonly lines: string[] = [];
  private started: Game | null = null;

  constructor(
    readonly bench: Bench,
    define: () => CartDefinition,
    private readonly witness: Witness,
    input?: TickInput,
  ) {
    const { seed, locale, bindings = {}, saves } = bench.options;
    this.saves = new MemorySaves(saves);
    this.session = new CartSession(bench, bench.cart, {
      seed,
      input: input ?? { take: () => this.latch.take(), preferences: { locale, bindings } },
      saves: this.saves,
      onLog: (lines) => lines.forEach((line) => this.log.push(line) && witness.log(line)),
      onOverBudget: (message) => witness.complain(message),
    });
    bench.begin = (): void => {
      this.listen();
      this.started = bench.sdk.startCart(define());
      this.readText(this.started);
    };
  }

  get game(): Game {
    this.bench.check();
    return this.started as Game;
  }

  get players(): Players {
    return this.game.players;
  }

  start(): this {
    this.session.start();
    this.bench.check();
    return this;
  }

  step(ticks: number): void {
    if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError(`step takes a whole number of ticks, not ${ticks}`);
    this.bench.check();
    for (let i = 0; i < ticks; i++) {
      this.lines.length = 0;
      this.session.run(1);
      this.bench.check();
    }
  }

  private listen(): void {
    const { AudioBus, I18n } = this.bench.sdk;
    AudioBus.onPlaySound.connect(({ sound, volume, pitch, pan }) => {
      this.plays.push({ sound: sound.name as SoundPath, tick: this.session.ticks, volume, pitch, pan });
    });
    I18n.onMissing.connect((key, locale) => this.witness.complain(`there is no translation of '${key}' in ${locale}`));
  }

  private readText({ renderer: { painter } }: Game): void {
    const { lines } = this;
    const { text, writer, args, pens } = painter;
    const places: (readonly [x: number, y: number])[] = [];
    painter.text = (line, font, color, length): void => {
      const before = writer.primitives;
      const [x, y] = [pens.pen.tx + args[0], pens.pen.ty + args[1]];
      text.call(painter, line, font, color, length);
      if (writer.primitives === before || writer.tinted(color) >>> 24 === 0) return;
      const shown = length < line.length ? line.slice(0, length) : line;
      const isNear = (i: number): boolean =>
        Math.max(Math.abs(places[i][0] - x), Math.abs(places[i][1] - y)) <= SHADOW_REACH;
      if (lines.at(-1) === shown || lines.some((other, i) => other === shown && isNear(i))) return;
      places[lines.length] = [x, y];
      lines.push(shown);
    };
  }
}
