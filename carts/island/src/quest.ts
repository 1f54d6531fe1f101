import { assets, AudioBus, Component, SaveFile, Signal } from 'rgame-console/sdk';

export const MAP = assets.tilemap('island.tmx');
/** Those on the map, and the one in the fisher's net. */
export const ALL_SHARDS = MAP.objects.filter(({ className }) => className === 'Shard').length + 1;

export type Deed = 'heard-story' | 'opened-gate' | 'lit-lamp';

interface Saved {
  shards: string[];
  deeds: Deed[];
  x: number;
  y: number;
}

const FILE = new SaveFile<Saved>('island.json');

/** What the players have done so far. Each step is saved at once. */
export class Quest extends Component {
  readonly onDeed = new Signal<[deed: Deed]>();
  readonly onSaved = new Signal();
  readonly state: Saved;

  constructor(isContinued: boolean) {
    super();
    const { x, y } = MAP.object('start');
    this.state = { shards: [], deeds: [], x, y, ...(isContinued && FILE.read()) };
  }

  static get isSaved(): boolean {
    return FILE.exists();
  }

  hasShard(name: string): boolean {
    return this.state.shards.includes(name);
  }

  hasDone(deed: Deed): boolean {
    return this.state.deeds.includes(deed);
  }

  findShard(name: string): void {
    AudioBus.playSound('sounds/shard.mml');
    this.state.shards.push(name);
    this.save();
  }

  accomplish(deed: Deed): void {
    if (this.hasDone(deed)) return;
    this.state.deeds.push(deed);
    this.save();
    this.onDeed.emit(deed);
  }

  save(): void {
    FILE.write(this.state);
    this.onSaved.emit();
  }
}
