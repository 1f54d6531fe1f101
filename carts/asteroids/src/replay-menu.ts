import { type Node2D, SceneStack, type Steps, Text, wait } from 'rgame-console/sdk';
import { centredMenu } from './menu.ts';
import { PlayScene } from './play-scene.ts';
import { SCENE_CHANGE } from './style.ts';
import { TitleScene } from './title-scene.ts';

/** Late, because the player is probably still pressing fire, which is also confirm. */
export function* offerReplay(scene: Node2D, y: number, seconds: number): Steps {
  yield wait(seconds);
  const stack = scene.system(SceneStack);
  const menu = scene.addChild(centredMenu(y));
  menu.button(new Text('over.again'), () => stack.replace(new PlayScene(), SCENE_CHANGE));
  menu.button(new Text('pause.quit'), () => stack.replace(new TitleScene(), SCENE_CHANGE));
}
