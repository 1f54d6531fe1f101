// `npm run bench [-- NAME…]`: times the console beside its peers, and prints a Markdown table.
import os from 'node:os';
import { startDisplay } from '../support/display.ts';
import { benchCollisions } from './collisions.ts';
import { benchCommands, benchRunner, benchStart } from './commands.ts';
import { benchGames, benchIdle, benchTenMinutes } from './games.ts';
import { benchRoutes } from './routes.ts';
import { benchSceneGraph } from './scene-graph.ts';
import { benchLooks, benchSizes, benchSprites } from './sprites.ts';
import { benchText } from './text.ts';
import { benchTiles } from './tiles.ts';

const BENCHES = {
  sprites: benchSprites,
  sizes: benchSizes,
  looks: benchLooks,
  tiles: benchTiles,
  text: benchText,
  'scene-graph': benchSceneGraph,
  collisions: benchCollisions,
  routes: benchRoutes,
  start: benchStart,
  commands: benchCommands,
  runner: benchRunner,
  games: benchGames,
  idle: benchIdle,
  'ten-minutes': benchTenMinutes,
};
const USUAL = Object.keys(BENCHES).filter((name) => name !== 'ten-minutes');

const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark ${unknown}. Choose from: ${Object.keys(BENCHES).join(', ')}`);
  process.exit(2);
}

const figure = (ms) => Number(ms.toPrecision(ms < 1 ? 2 : 3));

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
console.log('| Work | Console, ms | Peers, ms | Lead over the fastest |\n| --- | --- | --- | --- |');
const display = await startDisplay({ windowManager: false });
for (const name of names) {
  for await (const { work, ms, peers = {}, note = '' } of await BENCHES[name](display)) {
    const others = Object.entries(peers).map(([peer, time]) => `${peer} ${figure(time)}`);
    const lead = others.length > 0 ? `${(Math.min(...Object.values(peers)) / ms).toFixed(1)}×` : note;
    console.log(`| ${work} | ${figure(ms)} | ${others.join(', ')} | ${lead} |`);
  }
}
display.stop();
