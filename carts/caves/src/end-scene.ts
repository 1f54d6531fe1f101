import { AudioBus, Players, SceneStack, Script, type Steps, Text, wait } from 'rgame-console/sdk';
import type { Campaign } from './campaign.ts';
import { GROTTO } from './caverns.ts';
import { FlybyScene } from './flyby-scene.ts';
import { LobbyScene } from './lobby-scene.ts';
import { ROUNDS } from './rounds.ts';
import { CARD_SPACING, SeatCard } from './seat-card.ts';
import { isOnScreen, SEATS } from './seats.ts';
import { centredLabel, centredMenu, CREAM, EMBER, GOLD, HEADING, MIDDLE, MINT, SCENE_CHANGE, SMALL } from './style.ts';
import { TitleScene } from './title-scene.ts';

export class EndScene extends FlybyScene {
  constructor(
    private readonly campaign: Campaign,
    private readonly hasWon: boolean,
  ) {
    super(hasWon ? GROTTO : ROUNDS[campaign.round].cavern, hasWon ? 70 : 150);
  }

  override onAdd(): void {
    const { campaign, hasWon } = this;
    if (hasWon) AudioBus.playMusic('music/title.mml', 1);
    else {
      AudioBus.stopMusic(0.5);
      AudioBus.playSound('sounds/lost.mml');
    }
    this.addChild(centredLabel(new Text(hasWon ? 'end.won' : 'end.lost'), 22, HEADING, hasWon ? GOLD : EMBER));
    this.addChild(
      centredLabel(
        hasWon ? new Text('end.won_detail') : new Text('end.lost_detail', 'round').with(campaign.round + 1),
        52,
      ),
    );

    const players = this.system(Players);
    const seats = SEATS.filter((seat) => isOnScreen(players, seat));
    seats.forEach((seat, place) => {
      const card = this.addChild(new SeatCard(seat, MIDDLE + (place - (seats.length - 1) / 2) * CARD_SPACING, 78));
      card.text = new Text('end.tally', 'kills', 'crystals').with(campaign.kills[seat], campaign.crystals[seat]);
    });
    this.addChild(centredLabel(new Text('end.score', 'points').with(campaign.score), 224, HEADING, CREAM));
    if (campaign.score > campaign.scoreToBeat) this.addChild(centredLabel(new Text('end.record'), 254, SMALL, MINT));
    this.addComponent(new Script(() => this.offerMenu()));
  }

  /** After a moment, since fire is also confirm. */
  private *offerMenu(): Steps {
    yield wait(1);
    const stack = this.system(SceneStack);
    const menu = this.addChild(centredMenu(282));
    menu.button(new Text('end.again'), () => stack.replace(new LobbyScene(), SCENE_CHANGE));
    menu.button(new Text('pause.quit'), () => stack.replace(new TitleScene(), SCENE_CHANGE));
  }
}
