import { assert, boot, test } from 'rgame-console/testing';
import { Field } from '../src/battle/field.ts';
import { Records } from '../src/records.ts';
import { GARDENS } from '../src/rules/gardens.ts';
import { keyboard, pad, pointer } from './hands.ts';
import { CASUAL, enterGarden, EXPERT, NOVICE, play } from './players.ts';

test('a casual player wins the first garden by pointer alone, which opens the second for good', () => {
  const game = boot();
  const hands = pointer(game);
  enterGarden(game, hands);
  const { lives } = play(game, hands, CASUAL).stores;
  assert.match(game.text, /The jam is safe!\n.*\nA new record!/);
  hands.confirm(320, 216);
  game.step(30);
  assert.match(game.text, /Pumpkin Pond/);

  game.restart();
  game.press('ui_confirm');
  game.step(30);
  assert.match(game.text, /The road crosses itself/);
  game.press('ui_up');
  assert.match(game.text, new RegExp(`Best: ${lives} of 20`));
});

test('an expert wins the second garden at the keyboard, which leads on to the last', () => {
  const game = boot({ saves: { 'records.json': { lives: [12] } } });
  const hands = keyboard(game);
  assert.equal(enterGarden(game, hands).garden.name, 'pond');
  const { lives } = play(game, hands, EXPERT).stores;
  assert.match(game.text, /The jam is safe!/);
  assert.equal(game.system(Records).bestIn(GARDENS[1]), lives);
  game.press('ui_confirm');
  game.step(30);
  assert.equal(game.find(Field).garden.name, 'moonlit');
});

test('an expert wins the last garden by pad alone, in German', () => {
  const game = boot({ locale: 'de', saves: { 'records.json': { lives: [12, 12] } } });
  const hands = pad(game);
  enterGarden(game, hands);
  play(game, hands, EXPERT);
  assert.match(game.text, /Alle Gläser gerettet!/);
});

test('a novice at the keyboard loses the last garden, and leaves no record', () => {
  const game = boot({ saves: { 'records.json': { lives: [12, 12] } } });
  const hands = keyboard(game);
  enterGarden(game, hands);
  play(game, hands, NOVICE);
  assert.match(game.text, /The jar is empty/);
  game.restart();
  game.press('ui_confirm');
  game.step(30);
  assert.match(game.text, /Not won yet/);
});
