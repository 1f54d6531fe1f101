// Saves and settings in the browser's local storage, under the paths that they have on a disk. Even naming that storage
// throws where it is blocked.
import { messageOf } from '../machine/errors.ts';
import {
  DEFAULT_SETTINGS,
  MemorySettings,
  parseSettings,
  SETTINGS_VERSION,
  type SettingsChange,
} from '../machine/shell/settings.ts';
import { StoredSaves } from '../machine/stored-saves.ts';
import { isPortableName, isSaveText, quotaProblem, SAVE_FORMAT_FOLDER, SAVE_SUFFIX, saveBytes } from '../spec/index.ts';

const ROOT = 'rgame-console';
const SETTINGS_KEY = `${ROOT}/settings.json`;

export class BrowserSaves extends StoredSaves {
  constructor(cartId: string, tellPlayer: (cause: string | null) => void) {
    const prefix = `${ROOT}/saves/${cartId}/${SAVE_FORMAT_FOLDER}/`;
    const write = (name: string, text: string): void => {
      if (text === '') localStorage.removeItem(prefix + name + SAVE_SUFFIX);
      else localStorage.setItem(prefix + name + SAVE_SUFFIX, text);
    };
    super({ write }, readSaves(prefix));
    this.onTrouble = (failure): void =>
      tellPlayer(failure && messageOf(failure.error).replace(/^Failed to .*?': /, ''));
  }
}

function readSaves(prefix: string): Map<string, string> {
  const saves = new Map<string, string>();
  try {
    for (const [key, text] of Object.entries<string>(localStorage).sort()) {
      const name = key.slice(prefix.length, -SAVE_SUFFIX.length);
      if (key !== prefix + name + SAVE_SUFFIX || !isPortableName(name)) continue;
      if (isSaveText(text) && quotaProblem([...saves.values(), text].map(saveBytes)) === null) saves.set(name, text);
      else setAside(key, text);
    }
  } catch {
    // The game starts with none, and the player hears of it at the first save.
  }
  return saves;
}

function setAside(key: string, text: string): void {
  // Out of the way first, since the storage may have no room for both.
  localStorage.removeItem(key);
  localStorage.setItem(`${key}.damaged-${Date.now()}`, text);
}

export class BrowserSettings extends MemorySettings {
  onFailure: (cause: string) => void = () => {};

  constructor() {
    super(DEFAULT_SETTINGS);
    try {
      this.current = parseSettings(localStorage.getItem(SETTINGS_KEY) ?? '{}').settings;
    } catch {
      // The defaults stand.
    }
  }

  override update(change: SettingsChange): void {
    super.update(change);
    try {
      // Read again, since other games on the same site share it.
      const text = localStorage.getItem(SETTINGS_KEY) ?? '{}';
      const { settings, isDamaged } = parseSettings(text);
      if (settings.version > SETTINGS_VERSION) throw new Error('they belong to a newer console');
      if (isDamaged) setAside(SETTINGS_KEY, text);
      localStorage.setItem(SETTINGS_KEY, JSON.stringify({ ...settings, ...change(settings) }));
    } catch (error) {
      this.onFailure(messageOf(error));
      this.onFailure = (): void => {};
    }
  }
}
