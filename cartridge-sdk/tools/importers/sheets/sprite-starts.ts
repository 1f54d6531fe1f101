// When several sprites share one Aseprite sheet, each one's tags count from its own first frame, and the export does
// not say which that is. The frames' names do.

export interface Span {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** Frames in a row whose names differ only in their numbers. */
interface Run {
  readonly stem: string;
  readonly start: number;
  readonly countsFromZero: boolean;
  length: number;
}

const SEPARATOR = /[^\p{L}\p{N}]/u;

/** The frame that each tag counts from, and whether any of them is only a guess. */
export function spriteStarts(tags: readonly Span[], names: readonly string[]): { starts: number[]; isGuess: boolean } {
  const runs = findRuns(names);
  let start = 0;
  let isGuess = false;
  const starts = tags.map((tag, i) => {
    const isNextSprite = i > 0 && comesBefore(tag, tags[i - 1]);
    const ahead = runs.filter((run) => run.start - tag.from >= start + (isNextSprite ? 1 : 0));
    const own = ahead.find((run) => isNamedAfter(run, tag)) ?? runs.find((run) => isNamedAfter(run, tag));
    if (own) return (start = own.start - tag.from);
    const sprites = runs.filter((run) => run.countsFromZero && tag.to < run.length);
    const titled = sprites.filter(
      ({ stem }) => tag.name.startsWith(stem) && SEPARATOR.test(tag.name[stem.length] ?? ''),
    );
    if (titled.length > 0) return (start = titled.sort((a, b) => b.stem.length - a.stem.length)[0].start);
    const next = isNextSprite ? sprites.find((run) => run.start > start) : undefined;
    if (next) isGuess = true;
    return (start = next?.start ?? start);
  });
  return { starts, isGuess };
}

function findRuns(names: readonly string[]): Run[] {
  const runs: Run[] = [];
  names.forEach((name, start) => {
    const bare = name.replace(/\.[a-z]+$/i, '');
    const digits = /\d{1,9}$/.exec(bare)?.[0] ?? '';
    const stem = bare.slice(0, bare.length - digits.length).replace(/[\s:_#-]{1,4}$/, '');
    const last = runs.at(-1);
    if (last?.stem === stem) last.length++;
    else runs.push({ stem, start, countsFromZero: Number(digits) === 0, length: 1 });
  });
  return runs;
}

function isNamedAfter({ stem, start, length }: Run, { name, from, to }: Span): boolean {
  const before = stem[stem.length - name.length - 1] ?? ' ';
  return length === to - from + 1 && start >= from && stem.endsWith(name) && SEPARATOR.test(before);
}

/** One sprite's tags come by their first frame, and then the longest first; two over the same frames are rare. */
function comesBefore(tag: Span, previous: Span): boolean {
  return tag.from < previous.from || (tag.from === previous.from && tag.to >= previous.to);
}
