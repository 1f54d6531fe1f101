import { AudioBus, type DialogueBox, type Steps, Text, type TextKey, type TextLike } from 'rgame-console/sdk';
import { ALL_SHARDS, type Quest } from './quest.ts';

type Say = (line: string | TextLike, ...choices: string[]) => Steps<number | null>;

function* keeper(say: Say, quest: Quest): Steps {
  const missing = ALL_SHARDS - quest.state.shards.length;
  if (quest.hasDone('lit-lamp')) {
    yield* say('content');
  } else if (missing === 0) {
    yield* say('mended');
    quest.accomplish('lit-lamp');
  } else {
    yield* say(quest.hasDone('heard-story') ? new Text('keeper.waiting', 'count').with(missing) : 'story');
    quest.accomplish('heard-story');
  }
}

function* fisher(say: Say, quest: Quest): Steps {
  if (quest.hasShard('net')) {
    yield* say('content');
  } else if ((yield* say('riddle', 'cat', 'tide', 'post')) === 1) {
    quest.findShard('net');
    yield* say('right');
  } else {
    yield* say('wrong');
  }
}

function* gardener(say: Say, quest: Quest): Steps {
  if (quest.hasDone('opened-gate')) {
    yield* say('content');
  } else if ((yield* say('ask', 'promise', 'shrug')) === 0) {
    quest.accomplish('opened-gate');
    yield* say('open');
  } else {
    yield* say('refuse');
  }
}

function* child(say: Say, quest: Quest): Steps {
  yield* say(quest.hasShard('woods') ? 'content' : 'hint');
}

const CONVERSATIONS: Record<string, (say: Say, quest: Quest) => Steps> = { keeper, fisher, gardener, child };

/** The pitch of each one's voice. */
const VOICES: Record<string, number> = { keeper: 0.6, fisher: 0.75, gardener: 1, child: 1.5 };

export function converse(role: string, box: DialogueBox, quest: Quest): Steps {
  const lineOf = (key: string): Text => new Text(`${role}.${key}` as TextKey);
  function* say(line: string | TextLike, ...choices: string[]): Steps<number | null> {
    AudioBus.playSound('sounds/talk.mml', 1, VOICES[role]);
    const dialogue = box.say(typeof line === 'string' ? lineOf(line) : line, {
      speaker: lineOf('name'),
      choices: choices.map(lineOf),
    });
    yield dialogue;
    return dialogue.choice;
  }
  return CONVERSATIONS[role](say, quest);
}
