import { Input } from './input-snapshot.ts';
import { LayerMemory } from './layer-memory.ts';
import { MAX_LOG_UNITS } from './limits.ts';
import type { Port } from './port.ts';
import { MAX_OFFER_UNITS, type Preferences, type Rebindings } from './preferences.ts';
import { Header, Section, SECTION_WORDS, textRecordWords } from './tick-output.ts';

export interface BootOptions {
  readonly seed: number;
  readonly locale: string;
  readonly bindings?: Rebindings;
  readonly assets: string;
  readonly saves: readonly (readonly [name: string, text: string])[];
  /** Each tile layer's bytes, which are copied; or only how many, for the caller to fill in. */
  readonly layers?: readonly (Uint8Array | number)[];
}

const LOG_CUT = `[more than ${MAX_LOG_UNITS} characters logged in one tick; the rest is dropped]`;

/** The port itself. It is only memory, so the SDK makes one of its own when it runs with no console. */
export class MemoryPort implements Port {
  locale: string;
  bindings: Rebindings;
  readonly assets: string;
  readonly input: Int32Array = new Int32Array(Input.Words);
  readonly header: Int32Array = new Int32Array(Header.Words);
  readonly sections: readonly Int32Array[] = SECTION_WORDS.map((words) => new Int32Array(words));
  /** The text record that ends the trailer. */
  readonly offerRecord: Int32Array = new Int32Array(textRecordWords(MAX_OFFER_UNITS));
  readonly saves: Map<string, string>;
  readonly layers: readonly ArrayBuffer[];
  onTick: (() => void) | null = null;

  private readonly layerMemory: LayerMemory;
  /** The saves changed in this tick, and whether each existed before it. */
  private readonly changedSaves = new Map<string, boolean>();
  /** Counts a unit for each line as well, so that empty lines cannot flood. Negative once the log has been cut. */
  private logRoom = MAX_LOG_UNITS;

  constructor({ locale, bindings = {}, assets, saves, layers = [] }: Omit<BootOptions, 'seed'>) {
    this.locale = locale;
    this.bindings = bindings;
    this.assets = assets;
    this.saves = new Map(saves);
    this.layerMemory = new LayerMemory(layers);
    this.layers = this.layerMemory.buffers;
  }

  touchLayer(layer: number, byte: number): void {
    this.layerMemory.touch(layer, byte);
  }

  prefer({ locale, bindings }: Preferences): void {
    this.locale = locale;
    this.bindings = bindings;
  }

  offer(json: string): void {
    if (json.length <= MAX_OFFER_UNITS) writeText(this.offerRecord, 0, json);
  }

  writeSave(name: string, text: string): void {
    if (!this.changedSaves.has(name)) this.changedSaves.set(name, this.saves.has(name));
    if (text === '') this.saves.delete(name);
    else this.saves.set(name, text);
  }

  log(line: string): void {
    if (this.logRoom < 0) return;
    if (this.logRoom > 0) this.appendText(Section.Log, line.slice(0, this.logRoom));
    this.logRoom -= line.length + 2;
    if (this.logRoom < 0) this.appendText(Section.Log, LOG_CUT);
  }

  beginTick(): void {
    this.header.fill(0);
    this.offerRecord[0] = 0;
    this.logRoom = MAX_LOG_UNITS;
  }

  /** Called after the tick's promise jobs, which may save too. */
  endTick(): void {
    this.header[Section.Cells] = this.layerMemory.flush(this.sections[Section.Cells], this.header[Section.Cells]);
    if (this.changedSaves.size === 0) return;
    for (const [name, existed] of this.changedSaves) {
      if (!existed && !this.saves.has(name)) continue;
      this.appendText(Section.Saves, name);
      this.appendText(Section.Saves, this.saves.get(name) ?? '');
    }
    this.changedSaves.clear();
  }

  private appendText(section: Section, text: string): void {
    this.header[section] += writeText(this.sections[section], this.header[section], text);
  }
}

/** Answers the record's length in words. */
function writeText(words: Int32Array, at: number, text: string): number {
  words[at] = text.length;
  for (let i = 0; i < text.length; i += 2) words[at + 1 + i / 2] = text.charCodeAt(i) | (text.charCodeAt(i + 1) << 16);
  return textRecordWords(text.length);
}
