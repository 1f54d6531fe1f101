import { assets, AudioBus, Component, SaveFile, Signal } from 'rgame-console/sdk';
import { type Danger, DANGERS, PEACE } from './dangers.ts';

export const MAP = assets.tilemap('island.tmx');
/** Those on the map, and the one in the fisher's net. */
const SHARDS = [...MAP.objects.filter(({ className }) => className === 'Shard').map(({ name }) => name), 'net'];
export const ALL_SHARDS = SHARDS.length;

const DEEDS = ['heard-story', 'opened-gate', 'lit-lamp'] as const;
export type Deed = (typeof DEEDS)[number];

interface Saved {
  shards: string[];
  deeds: Deed[];
  x: number;
  y: number;
}

const FILE = new SaveFile('island.json');

function knownAmong<T>(known: readonly T[], list: unknown): T[] {
  return Array.isArray(list) ? known.filter((each) => list.includes(each)) : [];
}

function isBelow(value: unknown, limit: number): value is number {
  return typeof value === 'number' && value >= 0 && value < limit;
}

/** What the players have done so far. Each step is saved at once. */
export class Quest extends Component {
  readonly onDeed = new Signal<[deed: Deed]>();
  readonly onShard = new Signal();
  readonly onSaved = new Signal();
  /** As it was last saved. */
  readonly state: Saved;
  /** Where the first player is now. */
  readonly place: { x: number; y: number };

  /** Keeps what makes sense of a save, and begins anew with the rest. */
  constructor({ shards, deeds, x, y }: { [Key in keyof Saved]?: unknown } = {}) {
    super();
    const start = isBelow(x, MAP.pixelWidth) && isBelow(y, MAP.pixelHeight) ? { x, y } : MAP.object('start');
    this.place = { x: start.x, y: start.y };
    this.state = { shards: knownAmong(SHARDS, shards), deeds: knownAmong(DEEDS, deeds), ...this.place };
  }

  static get isSaved(): boolean {
    return FILE.exists();
  }

  static load(): Quest {
    return new Quest(FILE.read());
  }

  get danger(): Danger {
    return this.hasDone('lit-lamp') ? PEACE : DANGERS[this.state.shards.length];
  }

  hasShard(name: string): boolean {
    return this.state.shards.includes(name);
  }

  hasDone(deed: Deed): boolean {
    return this.state.deeds.includes(deed);
  }

  findShard(name: string): void {
    if (this.hasShard(name)) return;
    AudioBus.playSound('sounds/shard.mml');
    this.state.shards.push(name);
    this.save();
    this.onShard.emit();
  }

  accomplish(deed: Deed): void {
    if (this.hasDone(deed)) return;
    this.state.deeds.push(deed);
    this.save();
    this.onDeed.emit(deed);
  }

  save(): void {
    this.state.x = Math.round(this.place.x);
    this.state.y = Math.round(this.place.y);
    FILE.write({ ...this.state });
    this.onSaved.emit();
  }
}
