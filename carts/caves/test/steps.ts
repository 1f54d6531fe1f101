import { SceneStack } from 'rgame-console/sdk';
import type { TestGame } from 'rgame-console/testing';
import { LobbyScene } from '../src/lobby-scene.ts';
import { PlayScene } from '../src/play-scene.ts';
import { Ace } from './ace.ts';

export function enterLobby(game: TestGame, players = 1): void {
  game.press('ui_confirm');
  game.until(() => game.findAll(LobbyScene).length === 1 && !game.system(SceneStack).isFading);
  for (let seat = 1; seat < players; seat++) game.player(seat).join();
}

/** From the title into a round, counted from 0. A later one needs a save that has reached it. */
export function launch(game: TestGame, players = 1, round = 0): PlayScene {
  enterLobby(game, players);
  if (round > 0) {
    game.press('ui_down');
    for (let i = 0; i < round; i++) game.press('ui_right');
    game.press('ui_up');
  }
  game.press('ui_confirm');
  game.until(() => game.findAll(PlayScene).length === 1 && !game.system(SceneStack).isFading);
  return game.find(PlayScene);
}

/** Lets aces fly until the round is over. */
export function flyRound(game: TestGame, players = 1): void {
  const stack = game.system(SceneStack);
  const play = game.find(PlayScene);
  const aces = Array.from({ length: players }, (_, seat) => new Ace(game, play, seat));
  game.step(2);
  // Drawing is most of a tick's cost, and the aces do not look.
  play.visible = false;
  game.until(() => {
    for (const ace of aces) ace.act();
    return stack.current !== play;
  }, 20_000);
  play.visible = true;
  for (const ace of aces) ace.letGo();
}
