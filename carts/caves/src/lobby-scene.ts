import { AudioBus, Controls, type Player, Players, SceneStack, Text, Tweens } from 'rgame-console/sdk';
import { Campaign } from './campaign.ts';
import { GLACIER } from './caverns.ts';
import { FlybyScene } from './flyby-scene.ts';
import { PlayScene } from './play-scene.ts';
import { Records } from './records.ts';
import { CARD_SPACING, SeatCard } from './seat-card.ts';
import { SEATS } from './seats.ts';
import { centredLabel, centredMenu, GOLD, HEADING, MIDDLE, SCENE_CHANGE, SMALL, STEEL } from './style.ts';
import { TitleScene } from './title-scene.ts';

const CARD_Y = 72;

/** Where devices take their seats, and the first player picks a round to start at. */
export class LobbyScene extends FlybyScene {
  private readonly cards = SEATS.map((seat) =>
    this.addChild(new SeatCard(seat, MIDDLE + (seat - 1.5) * CARD_SPACING, CARD_Y)),
  );
  private readonly tweens = this.addComponent(new Tweens());
  private players!: Players;

  private readonly showSeat = ({ seat, isSeated, device }: Player): void => {
    const card = this.cards[seat];
    card.isTaken = isSeated;
    const isPad = device !== null && Controls.isGamepad(device);
    card.text = new Text(isSeated ? (isPad ? 'lobby.pad' : 'lobby.keyboard') : 'lobby.join');
  };

  private readonly welcome = (player: Player): void => {
    const card = this.cards[player.seat];
    this.showSeat(player);
    card.y = CARD_Y - 14;
    this.tweens.to(card, { y: CARD_Y }, 0.5, { ease: 'outBounce' });
    AudioBus.playSound('sounds/ready.mml', 1, 1 + player.seat / 8);
  };

  constructor() {
    super(GLACIER, 110);
  }

  override onAdd(): void {
    const stack = this.system(SceneStack);
    const records = this.system(Records);
    const players = (this.players = this.system(Players));
    players.isJoinable = true;
    players.seats.forEach(this.showSeat);
    players.onJoin.connect(this.welcome);
    players.onLeave.connect(this.showSeat);

    this.addChild(centredLabel(new Text('lobby.heading'), 26, HEADING, GOLD));
    this.addChild(centredLabel(new Text('lobby.together'), 312));
    this.addChild(centredLabel(new Text('lobby.leave'), 328, SMALL, STEEL));
    let round = 0;
    const back = (): void => void stack.replace(new TitleScene(), SCENE_CHANGE);
    const menu = this.addChild(centredMenu(226, 200));
    menu.button(new Text('lobby.launch'), () => {
      AudioBus.playSound('sounds/crystal.mml');
      stack.replace(new PlayScene(new Campaign(round, Math.max(1, players.seatedCount), records.best)), SCENE_CHANGE);
    });
    const rounds = Array.from({ length: records.furthest + 1 }, (_, i) => String(i + 1));
    menu.choice(new Text('lobby.round'), rounds, 0, (index) => (round = index)).enabled = rounds.length > 1;
    menu.button(new Text('lobby.back'), back);
    menu.onCancel.connect(back);
  }

  override onRemove(): void {
    this.players.onJoin.disconnect(this.welcome);
    this.players.onLeave.disconnect(this.showSeat);
  }

  override onControl(): void {
    const { players } = this;
    for (let seat = players.leadSeat + 1; seat < players.seats.length; seat++) {
      if (players.actionsFor(seat).pressed('ui_cancel')) players.leave(seat);
    }
  }
}
