import {
  AudioBus,
  AudioDirector,
  PlayerLayer,
  Players,
  type Point,
  Random,
  SceneStack,
  Script,
  type Steps,
  Text,
  until,
  wait,
} from 'rgame-console/sdk';
import { Banner } from './banner.ts';
import { WARDEN } from './breeds.ts';
import type { Campaign } from './campaign.ts';
import { CaveScene } from './cave-scene.ts';
import { Crew } from './crew.ts';
import { Crystal } from './crystal.ts';
import { EndScene } from './end-scene.ts';
import { Guide } from './guide.ts';
import { Hud } from './hud.ts';
import { PauseScene } from './pause-scene.ts';
import { Radar } from './radar.ts';
import { Raid } from './raid.ts';
import { Records } from './records.ts';
import { raidersFor, ROUNDS } from './rounds.ts';
import { Ship } from './ship.ts';
import { EMBER, GOLD, MINT, SCENE_CHANGE } from './style.ts';

const CRYSTAL_POINTS = 250;
const CRYSTAL_SPACING = 380;
const ROUND_POINTS = 500;
/** Each second under this many earns points at the end of a round. */
const PAR_SECONDS = 180;

/** One round: gather every crystal, and down every raider. */
export class PlayScene extends CaveScene {
  readonly crystals: Crystal[] = [];
  readonly crew: Crew;
  raid!: Raid;
  readonly banner = this.addChild(new Banner());
  private readonly home: Point;
  private players!: Players;
  private seconds = 0;
  private hasLostPlayer = false;
  private readonly noteLeaver = (): void => void (this.hasLostPlayer = true);

  constructor(readonly campaign: Campaign) {
    super(ROUNDS[campaign.round].cavern);
    this.home = this.cave.pads[campaign.round % 2];
    this.crew = this.addChild(new Crew(this, campaign, this.home));
  }

  override onAdd(): void {
    const { campaign } = this;
    const round = ROUNDS[campaign.round];
    this.players = this.system(Players);
    this.players.isJoinable = false;
    this.players.onLeave.connect(this.noteLeaver);
    AudioBus.playMusic(round.cavern.music, 1, 0.7);

    const count = Math.max(1, this.players.seatedCount);
    // More guns and engines at once, so each is quieter.
    AudioDirector.effectsVolume = 1 - 0.1 * count;
    this.raid = this.addComponent(new Raid(this, raidersFor(round, count), round.atOnce + count - 1));
    this.raid.onKill.connect((breed, by) => {
      campaign.score += breed.points;
      if (by) campaign.kills[by.seat]++;
    });
    this.raid.onArrival.connect((breed) => {
      if (breed !== WARDEN) return;
      this.banner.show(new Text('play.warden'), new Text('play.warden_hint'), EMBER);
      AudioBus.playSound('sounds/alarm.mml');
    });

    this.scatterCrystals(round.crystals + count - 1);
    for (const ship of this.crew.ships) {
      const layer = this.addChild(new PlayerLayer(ship.seat));
      layer.addChild(new Hud(this, ship, layer));
      layer.addChild(new Radar(this, ship, layer));
      ship.addChild(new Guide(this, ship));
    }
    this.addComponent(new Script(() => this.run()));
  }

  override onRemove(): void {
    this.players.onLeave.disconnect(this.noteLeaver);
  }

  override onControl(): void {
    const { players } = this;
    let pauser = this.hasLostPlayer ? players.leadSeat : -1;
    for (let seat = 0; seat < players.seats.length; seat++)
      if (players.actionsFor(seat).pressed('pause')) pauser = seat;
    this.hasLostPlayer = false;
    if (pauser >= 0) this.system(SceneStack).push(new PauseScene(this.campaign, pauser));
  }

  override onUpdate(dt: number): void {
    this.seconds += dt;
  }

  private scatterCrystals(count: number): void {
    const { cave, home } = this;
    const taken = [home];
    // The first rounds keep theirs near home.
    const reach = 650 + 150 * this.campaign.round + 100 * count;
    for (const spot of new Random().shuffle([...cave.spots])) {
      if (this.crystals.length === count || cave.distance(home, spot) > reach) continue;
      if (taken.some((other) => cave.distance(other, spot) < CRYSTAL_SPACING)) continue;
      taken.push(spot);
      const crystal = this.view.addChild(new Crystal({ x: spot.x, y: spot.y }));
      crystal.collider.onEnter.connect(({ node }) => {
        if (node instanceof Ship) this.gather(crystal, node);
      });
      this.crystals.push(crystal);
    }
  }

  private gather(crystal: Crystal, ship: Ship): void {
    this.crystals.splice(this.crystals.indexOf(crystal), 1);
    this.campaign.score += CRYSTAL_POINTS;
    this.campaign.crystals[ship.seat]++;
    this.effects.burst(this.effects.glitter, crystal, 40);
    AudioBus.playSound('sounds/crystal.mml');
    crystal.queueFree();
  }

  private *run(): Steps {
    const { campaign, crew } = this;
    const stack = this.system(SceneStack);
    const records = this.system(Records);
    const heading = new Text('play.round', 'number', 'cavern').with(campaign.round + 1, String(this.cave.cavern.name));
    this.banner.show(heading, new Text('play.goal'), GOLD);

    const isCleared = (): boolean => this.crystals.length === 0 && this.raid.remaining === 0;
    yield until(() => isCleared() || crew.isLost);
    const hasCleared = isCleared();
    const isLast = campaign.round === ROUNDS.length - 1;
    if (hasCleared) yield* this.celebrate(isLast);
    if (hasCleared && !isLast) {
      records.record(campaign.score, ++campaign.round);
      stack.replace(new PlayScene(campaign), SCENE_CHANGE);
    } else {
      records.record(campaign.score, campaign.round);
      stack.replace(new EndScene(campaign, hasCleared), SCENE_CHANGE);
    }
  }

  private *celebrate(isLast: boolean): Steps {
    const bonus = ROUND_POINTS + 10 * Math.max(0, Math.floor(PAR_SECONDS - this.seconds));
    this.campaign.score += bonus;
    if (!isLast) this.campaign.spareShips++;
    for (const ship of this.crew.ships) ship.shield = Infinity;
    const detail = new Text(isLast ? 'play.bonus' : 'play.bonus_and_ship', 'points').with(bonus);
    this.banner.show(new Text('play.cleared'), detail, MINT);
    AudioBus.stopMusic(0.4);
    AudioBus.playSound('sounds/cleared.mml');
    yield wait(3);
  }
}
